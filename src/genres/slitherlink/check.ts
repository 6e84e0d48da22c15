import { counted } from '../../base/wording.ts';
import { Board, type Violation, violation } from '../../checks/board.ts';
import { strays } from '../../checks/common.ts';
import { borderAt, cornersOf } from '../../geometry/borders.ts';
import { DIRECTIONS } from '../../geometry/grid.ts';
import { cellAtDot, dotName } from './corners.ts';

function wrongNumbers(board: Board, borders: ReadonlySet<number>): Violation[] {
  return board.puzzle.clues.flatMap(({ cell, value }) => {
    const count = DIRECTIONS.filter((_, way) => borders.has(borderAt(board.grid, cell, way))).length;
    if (value === null || count === value) return [];
    const message = `The loop runs along ${counted(count, 'side')} of the ${value} in ${board.name(cell)}.`;
    return [violation('side-count', message, [cell])];
  });
}

/** `dots` has the dots for its cells, and the borders for its lines. */
function wrongLoop({ grid }: Board, dots: Board): Violation[] {
  const linesAt = (dot: number): number =>
    DIRECTIONS.filter((_, way) => dots.lines.has(dots.grid.edge(dot, way))).length;
  const broken = (rule: string, message: string, at: readonly number[]): Violation =>
    violation(rule, message, [...new Set(at.map((dot) => cellAtDot(grid, dot)))]);
  const visited = dots.cells.filter((dot) => linesAt(dot) > 0);
  if (visited.length === 0) return [violation('no-loop', 'There is no loop.', [])];
  return [
    ...visited
      .filter((dot) => linesAt(dot) !== 2)
      .map((dot) =>
        linesAt(dot) === 1
          ? broken('loop-end', `The loop has a loose end at ${dotName(grid, dot)}.`, [dot])
          : broken('loop-branch', `The loop branches or crosses itself at ${dotName(grid, dot)}.`, [dot]),
      ),
    ...strays(dots.groups(visited, (border) => dots.lines.has(border))).map((group) =>
      broken('loop-divided', `The line through ${dotName(grid, group[0])} is apart from the rest.`, group),
    ),
  ];
}

export function check(board: Board): Violation[] {
  const { width, height } = cornersOf(board.grid);
  const dots = new Board(
    { ...board.puzzle, width, height },
    { shaded: [], lines: board.answer.borders ?? [] },
  );
  return [...wrongLoop(board, dots), ...wrongNumbers(board, dots.lines)];
}
