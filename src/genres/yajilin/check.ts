import { counted } from '../../base/wording.ts';
import { DIRECTIONS, DOWN, LEFT } from '../../geometry/grid.ts';
import { type Board, type Violation, violation } from '../../checks/board.ts';
import { shadedClues, strays, touchingShaded } from '../../checks/common.ts';
import { SHADED_OUTSIDE } from './about.ts';

function linesAt({ grid, lines }: Board, cell: number): number {
  return DIRECTIONS.filter((_, direction) => lines.has(grid.edge(cell, direction))).length;
}

function wrongCells(board: Board): Violation[] {
  const clued = new Set(board.puzzle.clues.map(({ cell }) => cell));
  return board.cells.flatMap((cell) => {
    const lines = linesAt(board, cell);
    const broken = (rule: string, what: string): Violation[] => [
      violation(rule, `${board.name(cell)} ${what}.`, [cell]),
    ];
    if (clued.has(cell)) return lines > 0 ? broken('line-on-clue', 'holds a clue, but a line enters it') : [];
    if (board.shaded.has(cell)) {
      return lines > 0 ? broken('line-on-shaded', 'is shaded, but a line enters it') : [];
    }
    if (lines === 0) return broken('cell-unused', 'is neither shaded nor on the loop');
    if (lines === 1) return broken('loop-end', 'has a loose end of the loop');
    return lines > 2 ? broken('loop-branch', 'has a branch or a crossing of the loop') : [];
  });
}

function wrongLoops(board: Board): Violation[] {
  const visited = board.cells.filter((cell) => linesAt(board, cell) > 0);
  if (visited.length === 0) return [violation('no-loop', 'There is no loop.', [])];
  return strays(board.groups(visited, (edge) => board.lines.has(edge))).map((cells) =>
    violation('loop-divided', `The line through ${board.name(cells[0])} is apart from the rest.`, cells),
  );
}

function wrongArrows(board: Board): Violation[] {
  return board.puzzle.clues.flatMap(({ cell, value, arrow }) => {
    if (value === null || arrow === undefined) return [];
    const ray = board.grid.ray(cell, DIRECTIONS.indexOf(arrow));
    const count = board.shadedAmong(ray).length;
    if (count === value) return [];
    const message = `The ${value} in ${board.name(cell)} points at ${counted(count, 'shaded cell')}.`;
    return [violation('arrow-count', message, [cell, ...ray])];
  });
}

/** A cell is inside if a path to the left edge, just below the centres of its row, crosses the loop an odd number of times. */
function shadedInside(board: Board): Violation[] {
  const { grid, lines } = board;
  const crossings = (cell: number): number =>
    grid.ray(cell, LEFT).filter((other) => lines.has(grid.edge(other, DOWN))).length;
  return board
    .shadedAmong(board.cells)
    .filter((cell) => crossings(cell) % 2 === 1)
    .map((cell) => violation('shaded-inside', `${board.name(cell)} is shaded inside the loop.`, [cell]));
}

export function check(board: Board): Violation[] {
  const loopFaults = [...wrongCells(board), ...wrongLoops(board)];
  // Only a proper loop has an inside.
  const checksInside = board.puzzle.variants.includes(SHADED_OUTSIDE) && loopFaults.length === 0;
  return [
    ...shadedClues(board, 'shaded'),
    ...touchingShaded(board),
    ...loopFaults,
    ...wrongArrows(board),
    ...(checksInside ? shadedInside(board) : []),
  ];
}
