// Answers that are regions, and clues that are lists or symbols, through the parts that a genre would compose.
import { expect, it } from 'vitest';
import { fingerprint } from '../api/fingerprint.ts';
import { Slots } from '../controls/sheet.ts';
import { INK } from '../puzzle/layer.ts';
import { wallLayer } from '../puzzle/layers.ts';
import { cellClues } from '../puzzle/parts.ts';
import { puzzleOf } from '../puzzle/puzzle.ts';
import { REGION_ROWS } from './answer-rows.ts';
import { clueText } from './glyphs.ts';

const size = { width: 3, height: 2 };
const empty = puzzleOf('made-up', size);

it('reads, writes, marks and words an answer of regions', () => {
  const answer = REGION_ROWS.read(['a b b', 'a b b'], empty);
  expect(answer).toEqual({ walls: [0, 2] });
  expect(REGION_ROWS.write(empty, answer)).toEqual(['a b b', 'a b b']);
  expect(() => REGION_ROWS.read(['a b', 'a b b'], empty)).toThrow('Row 1 of the answer must be 3 entries');

  const layer = wallLayer(size);
  const slots = new Slots(empty, [layer]);
  expect(slots.marksOn(slots.blank().with(0, INK).with(2, INK))).toMatchObject({ walls: [0, 2], joins: [] });
  expect(layer.facts([0], [1, 4])).toEqual(['a wall parts A1-B1', 'no wall parts B1-C1 or A1-A2']);
});

it('takes lists and symbols just where the genre says so', () => {
  const listed = { ...empty, clues: [{ cell: 1, value: null, runs: [1, 3, null] }] };
  expect(clueText(listed.clues[0])).toBe('13?');
  expect(() => cellClues({ extras: ['runs'] }).validate(listed, 'Made-up')).not.toThrow();
  expect(() => cellClues({ extras: ['symbol'] }).validate(listed, 'Made-up')).toThrow(
    'The clue in B1 has a list of numbers, which Made-up does not use.',
  );
});

it('tells puzzles apart by their lists, symbols and holes, and knows their mirror images', () => {
  const printOf = (cell, extras, holes?) =>
    fingerprint(puzzleOf('cave', size, { clues: [{ cell, value: null, ...extras }], holes }));
  const kinds = [{}, { runs: [1, 2] }, { runs: [1, 3] }, { symbol: 'w' }, { symbol: 'b' }];
  expect(new Set([...kinds.map((extras) => printOf(0, extras)), printOf(0, {}, [5])]).size).toBe(6);
  expect(printOf(2, { runs: [1, 2] }, [3])).toBe(printOf(0, { runs: [1, 2] }, [5]));
});
