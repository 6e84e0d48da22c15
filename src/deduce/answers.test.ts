import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allAnswers, smallPuzzles } from '../../test/support/small-puzzles.ts';
import { GENRES } from '../genres/catalogue.ts';
import { modelOf } from '../genres/models.ts';
import { gridOf } from '../grid/grid.ts';
import { type Answer, puzzleOf } from '../grid/puzzle.ts';
import { findAnswers, findCommon } from './answers.ts';
import { answerOf, marksOf } from './model.ts';

const never = () => false;
const asText = (answers: readonly Answer[]) => answers.map((answer) => JSON.stringify(answer)).sort();

describe.each(GENRES.map(({ name }) => name))('%s', (genre) => {
  it('has just the answers that the plain checker accepts, and knows what they share', () => {
    const counts = new Set();
    fc.assert(
      fc.property(smallPuzzles(genre), (puzzle) => {
        const grid = gridOf(puzzle);
        const expected = allAnswers(puzzle);
        const found = findAnswers(modelOf(puzzle), Number.POSITIVE_INFINITY, never) ?? [];
        expect(asText(found.map((values) => answerOf(grid, values)))).toEqual(asText(expected));
        counts.add(Math.min(2, expected.length));
        if (expected.length === 0) return;
        const common = marksOf(grid, findCommon(modelOf(puzzle), found[0], never) ?? []);
        const shadedIn = (cell: number) => expected.filter(({ shaded }) => shaded.includes(cell)).length;
        const cells = [...Array(grid.cellCount).keys()];
        expect(common.shaded).toEqual(cells.filter((cell) => shadedIn(cell) === expected.length));
        expect(common.unshaded).toEqual(cells.filter((cell) => shadedIn(cell) === 0));
      }),
      { seed: 2, numRuns: 60 },
    );
    expect([...counts]).toEqual(expect.arrayContaining([0, 2]));
  });
});

it('sees at once that an Aquarium whose rows and columns hold different amounts has no answer', () => {
  const size = { width: 20, height: 20 };
  const totals = Array(20).fill(10);
  const walls = [...Array(gridOf(size).edgeCount).keys()];
  const puzzle = puzzleOf('aquarium', size, { walls, rowTotals: totals, columnTotals: totals.with(0, 9) });
  expect(findAnswers(modelOf(puzzle), 2, () => true)).toEqual([]);
});
