import { expect, test } from 'vitest';
import { check } from '../../src/api/check.ts';
import { solve } from '../../src/api/solve.ts';
import { answerToJson } from '../../src/formats/json.ts';
import { readPuzzle } from '../../src/inputs/read.ts';
import { INPUTS } from './inputs.ts';

const CAUSES: Record<string, RegExp> = {
  'the walls end early': /walls end early/,
  'more cells than 5x4': /more cells than its 5x4/,
  'the character and its position': /"!" at position 33/,
  'the genre, and those on offer': /"sudoku".*kurodoko, cave, lits, yajilin, aquarium/,
  'the link declares variant rules': /declares variant rules/,
  'the size limit': /size limit of 100x100/,
  'the size': /size is 0x4/,
  'the clue and its cell': /D2 is a number, 1, without an arrow/,
  'row 2 has 4 cells, not 5': /row 2 has 4 cells, not 5/i,
  'that --genre is needed': /--genre is needed/,
  'that there is no puzzle': /no puzzle/,
};

test.each(INPUTS.filter(({ status }) => status))('$name is $status', ({ input, genre, status, shaded }) => {
  const { puzzle } = readPuzzle(input, { genre });
  const solution = solve(puzzle);
  expect(solution.status).toBe(status);
  if (solution.status === 'unique') {
    expect(answerToJson(puzzle, solution.answer).shaded).toEqual(shaded);
    expect(check(puzzle, solution.answer)).toEqual([]);
  }
});

test.each(INPUTS.filter(({ refused }) => refused))('$name is refused', ({ input, genre, refused }) => {
  expect(() => readPuzzle(input, { genre })).toThrow(
    expect.objectContaining({ name: 'PencilpressError', message: expect.stringMatching(CAUSES[refused!]) }),
  );
});
