import { expect, test } from 'vitest';
import { drawn } from '../../test/support/boards.ts';
import { readLink } from '../formats/link.ts';
import type { Marks } from '../puzzle/puzzle.ts';
import { cellsExcept } from '../geometry/complement.ts';
import { cellName } from '../geometry/names.ts';
import { answerIn, mergeMarks } from '../puzzle/marks.ts';
import { check } from './check.ts';
import { generate, reprint } from './generate.ts';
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
    /^No other shaded cell may touch B2, so B1 is on the loop\. /,
  );
});

const named = (puzzle, cells) => cells.map((cell) => cellName(puzzle, cell)).join(' ');

test('a count leaves out just the dots that the hint gives and explains', () => {
  const { puzzle } = reprint('AQ1-10x10-H0-Z82VF27PW7T');
  const { shaded } = drawn(
    '###....... ..#....... #......... .......... #.######.. #####.#... ..#####... .......... ##.##..... ##..#....#',
  )(puzzle);
  const { reason, unwritten } = stepOf(puzzle, { shaded });
  expect(
    unwritten.premises.map((premise) => [named(puzzle, premise.marks.unshaded), premise.reason]),
  ).toEqual([
    ['G1 H1', 'Row 1 already has its 3 wet cells, so G1 and H1 are dry.'],
    ['H6', 'Row 6 already has its 6 wet cells, so H6 is dry.'],
    ['H7', 'Row 7 already has its 5 wet cells, so H7 is dry.'],
  ]);
  // H5 is wet and H4 is supposed dry. With H1, H6 and H7, that leaves five.
  expect(reason).toMatch(
    /^Row 1 .* H7 is dry\. Suppose that H4 is dry\. .* Column H .* among its 5 open cells/,
  );
});

test('a hint names the clue behind a dot, and gives no dot that it does not need', () => {
  const { puzzle } = generate({ genre: 'yajilin', size: 8, difficulty: 'hard', seed: 'stuck' });
  const { reason, unwritten } = stepOf(puzzle, { shaded: [6] }, { near: 6 });
  expect(unwritten.premises.map(({ marks }) => named(puzzle, marks.unshaded))).toEqual(['E1']);
  expect(reason).toBe(
    'The 1 in H1, pointing left, already has G1 shaded and allows no more, so E1 is on the loop. ' +
      'E1 is on the loop and can join only F1 and E2, so the loop runs along E1-F1 and E1-E2.',
  );
});

test('a player who writes only a few dots is not told to write the obvious ones either', () => {
  const { puzzle, answer } = generate({ genre: 'kurodoko', size: 8, difficulty: 'easy', seed: 'few' });
  const [dot] = cellsExcept(puzzle, [...answer.shaded, ...puzzle.clues.map(({ cell }) => cell)]);
  const marks = { shaded: answer.shaded.slice(1), unshaded: [dot] };
  expect(stepOf(puzzle, marks, { near: answer.shaded[1] }).technique).not.toBe('No touching');
});

test('a cross that follows from two lines is given too, where the step needs it', () => {
  const { puzzle, answer } = generate({ genre: 'yajilin', size: 8, difficulty: 'easy', seed: 'cross' });
  const { unwritten } = stepOf(puzzle, { ...answer, lines: answer.lines.slice(0, -1) });
  const [premise] = unwritten.premises;
  expect(premise).toMatchObject({ obvious: true, marks: { crosses: [expect.any(Number)] } });
  expect(premise.reason).toMatch(/^The loop runs along \S+ and \S+, so the loop does not run along \S+\.$/);
});

test('a puzzle beyond the levels is finished without dots too', () => {
  const puzzle = readLink('https://puzz.link/p?yajilin/o/4/3/40k');
  const steps = [];
  const inked = () => answerIn(mergeMarks(steps.map(({ marks }) => marks)));
  while (steps.length < 20 && hint(puzzle, inked()).status === 'step') steps.push(stepOf(puzzle, inked()));
  expect(steps.map(({ level }) => level)).toContain('beyond');
  expect(check(puzzle, inked())).toEqual([]);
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
