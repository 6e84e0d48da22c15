import { expect, it } from 'vitest';
import { RIGHT } from '../grid/grid.ts';
import { puzzleOf } from '../grid/puzzle.ts';
import { Draft } from './draft.ts';
import { writeKey } from './keys.ts';
import { BLANK, blankSheet, INK } from './sheet.ts';

it('repeats a blank with Shift and an arrow, but nothing from a clue', () => {
  const puzzle = puzzleOf('cave', { width: 4, height: 2 }, { clues: [{ cell: 0, value: 2 }] });
  const draft = new Draft(puzzle, blankSheet(puzzle).with(1, INK).with(3, INK));
  for (const column of [0, 2]) {
    writeKey(draft, { spot: { row: 0, column }, key: 'arrowright', direction: RIGHT, modifier: 'shift' });
  }
  expect(draft.sheet.slice(0, 4)).toEqual([BLANK, INK, BLANK, BLANK]);
});
