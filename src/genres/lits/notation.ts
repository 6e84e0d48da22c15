import { Board } from '../board.ts';
import type { Notation } from '../notation.ts';
import { piecesOf } from './letters.ts';

export const notation: Notation = {
  names: ['lits'],
  idleFlags: 'c',
  regionFlag: 'd',
  numbersRegions: true,
  shapes: (puzzle, answer) =>
    new Map(
      piecesOf(new Board(puzzle, answer)).flatMap(({ cells, letter }) =>
        letter ? cells.map((cell) => [cell, letter] as const) : [],
      ),
    ),
};
