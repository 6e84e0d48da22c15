import { expect, test } from 'vitest';
import { readLink } from '../formats/link.ts';
import type { Marks } from '../puzzle/puzzle.ts';
import { hint } from './solve.ts';
import type { HintOptions } from '../deduce/results.ts';

// . 2 .    Its answer shades A1, C1 and B3.
// . 4 .
// . . .
const KURODOKO = readLink('https://puzz.link/p?kurodoko/3/3/g2h4j');
const stepOf = (...given: Parameters<typeof hint>) => {
  const result = hint(...given);
  if (result.status !== 'step') throw new Error(result.status);
  return result.step;
};

test('the first wrong mark in reading order comes before any step', () => {
  expect(hint(KURODOKO, { shaded: [0, 5], unshaded: [2] })).toMatchObject({
    status: 'mistake',
    cells: [2],
    marks: { shaded: [], unshaded: [2] },
    reason: expect.stringContaining('C1 is unshaded'),
  });
});

test('a wrong cross is a mistake too', () => {
  const ring = readLink('https://puzz.link/p?yajilin/3/3/d10d');
  expect(hint(ring, { crosses: [0] })).toMatchObject({ status: 'mistake', cells: [0, 1] });
});

test('among equally easy steps the nearest is given', () => {
  const marks = { shaded: [0, 2], unshaded: [8] };
  expect(stepOf(KURODOKO, marks, { near: 0 }).marks.unshaded).toEqual([3]);
  expect(stepOf(KURODOKO, marks, { near: 2 }).marks.unshaded).toEqual([5]);
});

test('a player who writes no dots is not told to write obvious ones', () => {
  const { technique, marks } = stepOf(KURODOKO, { shaded: [0, 2] });
  expect(technique).not.toBe('No touching');
  expect(marks.shaded).toEqual([7]);
});

test('a step names the unwritten marks that it rests on', () => {
  const puzzle = readLink('https://puzz.link/p?yajilin/4/3/f31e');
  expect(stepOf(puzzle, { shaded: [5] }).reason).toMatch(
    /^Your marks already show that B1 is on the loop\. /,
  );
});

test('the shaded cells alone solve a puzzle', () => {
  expect(hint(KURODOKO, { shaded: [0, 2, 7] })).toEqual({ status: 'solved' });
});

test('a list of marks that is undefined counts as empty', () => {
  expect(hint(KURODOKO, { shaded: [0, 2, 7], lines: undefined })).toEqual({ status: 'solved' });
});

test.each<[unknown, unknown, string]>([
  [[0, 2], {}, 'The marks must be an object'],
  [{}, { near: 9 }, '"near" must be a cell of the grid, not 9.'],
  [{}, { near: '5' }, '"near" must be a cell of the grid, not "5".'],
  [{}, { timeout: '5' }, 'seconds above 0, not "5".'],
])('marks %j with options %j are refused', (marks, options, message) => {
  expect(() => hint(KURODOKO, marks as Marks, options as HintOptions)).toThrow(message);
});
