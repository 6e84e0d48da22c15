import { counted } from '../../base/wording.ts';
import { type Board, type Violation, violation } from '../../checks/board.ts';

/** The steps to the touching cells that come later in reading order. */
const LATER = [
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];

type Numbers = (cell: number) => number[];

function wrongCells(board: Board, numbersIn: Numbers): Violation[] {
  const holes = new Set(board.puzzle.holes);
  return board.cells.flatMap((cell) => {
    const { length } = numbersIn(cell);
    if (length === (holes.has(cell) ? 0 : 1)) return [];
    if (length === 0) return [violation('cell-empty', `${board.name(cell)} has no number.`, [cell])];
    const place = `${holes.has(cell) ? 'The hole at ' : ''}${board.name(cell)}`;
    return [violation('cell-overfull', `${place} has ${counted(length, 'number')}.`, [cell])];
  });
}

function changedGivens(board: Board, numbersIn: Numbers): Violation[] {
  return board.puzzle.clues
    .filter(({ cell, value }) => value !== null && numbersIn(cell).some((number) => number !== value))
    .map(({ cell, value }) =>
      violation('given-changed', `${board.name(cell)} must keep its given ${value}.`, [cell]),
    );
}

function wrongRegions(board: Board, numbersIn: Numbers): Violation[] {
  const holes = new Set(board.puzzle.holes);
  return board.enclosures(board.cells.filter((cell) => !holes.has(cell))).flatMap((region) =>
    [...new Set(region.flatMap(numbersIn))].flatMap((number) => {
      const cells = region.filter((cell) => numbersIn(cell).includes(number));
      const place = `The region at ${board.name(region[0])}`;
      if (number > region.length) {
        const message = `${place} has ${counted(region.length, 'cell')}, so it cannot hold a ${number}.`;
        return [violation('number-too-large', message, cells)];
      }
      if (cells.length === 1) return [];
      return [violation('region-repeat', `${place} has the number ${number} more than once.`, cells)];
    }),
  );
}

function touchingEquals(board: Board, numbersIn: Numbers): Violation[] {
  const { grid } = board;
  return board.cells.flatMap((cell) =>
    LATER.flatMap(([down, across]) => {
      const other = grid.cellAt(grid.row(cell) + down, grid.column(cell) + across);
      const number = numbersIn(cell).find((own) => numbersIn(other).includes(own));
      if (number === undefined) return [];
      const message = `The ${number}s in ${board.name(cell)} and ${board.name(other)} touch.`;
      return [violation('equal-touch', message, [cell, other])];
    }),
  );
}

export function check(board: Board): Violation[] {
  const numbers = board.cells.map((): number[] => []);
  for (const { cell, value } of board.answer.values ?? []) numbers[cell].push(Number(value));
  const numbersIn: Numbers = (cell) => numbers[cell] ?? [];
  return [wrongCells, changedGivens, wrongRegions, touchingEquals].flatMap((rule) => rule(board, numbersIn));
}
