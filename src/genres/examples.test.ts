import { expect, test } from 'vitest';
import { solve } from '../api/solve.ts';
import { GENRES } from './catalogue.ts';
import { EXAMPLES } from './examples.ts';

test.each(GENRES)('the $title example has just its own answer, under every variant', ({ name, variants }) => {
  const { puzzle, answer } = EXAMPLES[name];
  expect(puzzle.genre).toBe(name);
  for (const chosen of [[], ...variants.map((variant) => [variant.name])]) {
    expect(solve({ ...puzzle, variants: chosen })).toEqual({ status: 'unique', answer });
  }
});
