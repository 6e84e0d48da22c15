import { counted } from '../../base/wording.ts';
import { DOWN, RIGHT } from '../../geometry/grid.ts';
import { columnName } from '../../geometry/names.ts';
import { type Board, type Violation, violation } from '../../checks/board.ts';
import { ONE_LEVEL } from './about.ts';

function wrongLevels(board: Board): Violation[] {
  const { grid } = board;
  const oneLevel = board.puzzle.variants.includes(ONE_LEVEL);
  const wet = board.shadedAmong(board.cells);
  // The highest cell of a body of water comes first, and demands all that the others do.
  const bodies = oneLevel
    ? board.enclosures(board.cells).map((tank) => tank.sort((a, b) => a - b))
    : board.enclosures(wet);
  return bodies.flatMap((body) => {
    const [top] = board.shadedAmong(body);
    if (top === undefined) return [];
    const isUnder = (cell: number): boolean => grid.row(cell) >= grid.row(top);
    const under = oneLevel
      ? body.filter(isUnder)
      : board.flood(top, (to, edge) => isUnder(to) && !board.walls.has(edge));
    const dry = board.unshadedAmong(under);
    if (dry.length === 0) return [];
    const message = `${board.name(dry[0])} is dry, but the water in ${board.name(top)} would fill it.`;
    return [violation('water-level', message, [top, ...dry])];
  });
}

function wrongTotals(board: Board): Violation[] {
  const { grid, puzzle } = board;
  const wrongTotal = (name: string, total: number | null, first: number, direction: number): Violation[] => {
    const line = [first, ...grid.ray(first, direction)];
    const count = board.shadedAmong(line).length;
    if (total === null || count === total) return [];
    return [violation('line-total', `${name} has ${counted(count, 'wet cell')}, not ${total}.`, line)];
  };
  return [
    ...puzzle.rowTotals.flatMap((total, row) => wrongTotal(`Row ${row + 1}`, total, row * grid.width, RIGHT)),
    ...puzzle.columnTotals.flatMap((total, at) => wrongTotal(`Column ${columnName(at)}`, total, at, DOWN)),
  ];
}

export function check(board: Board): Violation[] {
  return [...wrongLevels(board), ...wrongTotals(board)];
}
