import { expect, test } from 'vitest';
import { type Marks, type Puzzle, puzzleOf } from '../puzzle/puzzle.ts';
import { NO_MARKS } from '../puzzle/marks.ts';
import { validateMarks, validatePuzzle } from './validate.ts';

const cave = puzzleOf('cave', { width: 3, height: 2 });

function refusal(cause: string) {
  return expect.objectContaining({ name: 'PencilpressError', message: expect.stringContaining(cause) });
}

test.each([
  [{ genre: 'toString' }, 'genre must be one of'],
  [{ width: '3' }, 'two numbers'],
  [{ width: 2.5 }, 'whole numbers'],
  [{ height: Infinity }, 'size limit'],
  [{ clues: undefined }, 'clues must be a list'],
  [{ clues: [null] }, 'in no cell'],
  [{ clues: [{ cell: 6, value: 1 }] }, 'in no cell'],
  [{ clues: [1, 1].map((cell) => ({ cell, value: 2 })) }, 'B1 is out of order'],
  [{ clues: [{ cell: 0, value: Number.NaN }] }, 'A1 must be a whole number'],
  [{ clues: [{ cell: 0, value: 1, arrow: 'up' }] }, 'which Cave does not use'],
  [{ genre: 'yajilin', clues: [{ cell: 0, value: 1, arrow: 'north' }] }, 'not up, right, down or left'],
  [{ genre: 'lits', clues: [{ cell: 0, value: 1 }] }, 'LITS has no clues'],
  [{ walls: [0] }, 'Cave has no walls'],
  [{ genre: 'lits', walls: [7] }, 'edges from 0 to 6'],
  [{ rowTotals: [1, 1] }, 'Cave has no row totals'],
  [{ genre: 'aquarium' }, 'needs 2 row totals'],
  [{ genre: 'aquarium', height: 1 }, 'needs 1 row total, not 0'],
  [{ genre: 'aquarium', rowTotals: [1, -1], columnTotals: [0, 0, 0] }, 'total of row 2'],
  [{ variants: ['one-level'] }, 'unknown variant'],
])('a puzzle with %j is refused', (change, cause) => {
  expect(() => validatePuzzle({ ...cave, ...change } as Puzzle)).toThrow(refusal(cause));
});

test.each([
  ['cave', { shaded: [6] }, 'cells from 0 to 5'],
  ['cave', { unshaded: null }, 'must be a list'],
  ['cave', { shaded: [1], unshaded: [1] }, 'B1 is marked both'],
  ['cave', { lines: [0] }, 'Cave has no lines'],
  ['yajilin', { lines: [2], crosses: [2] }, 'is marked both lines and crosses'],
] as const)('%s marks with %j are refused', (genre, change, cause) => {
  expect(() => validateMarks({ ...cave, genre }, { ...NO_MARKS, ...change } as Marks)).toThrow(
    refusal(cause),
  );
});
