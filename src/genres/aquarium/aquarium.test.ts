import { expect, it } from 'vitest';
import { generate } from '../../api/generate.ts';
import { findAnswers } from '../../deduce/answers.ts';
import { gridOf } from '../../geometry/grid.ts';
import { regionsOf } from '../../geometry/regions.ts';
import { puzzleOf } from '../../puzzle/puzzle.ts';
import { model } from './logic.ts';

it('makes fewer Aquarium tanks when they are to be larger', () => {
  const counts = ['small', 'medium', 'large'].map((tanks) => {
    const { puzzle } = generate({ genre: 'aquarium', seed: 'tanks', options: { tanks } });
    return regionsOf(gridOf(puzzle), puzzle.walls).cells.length;
  });
  expect(counts[0]).toBeGreaterThan(counts[1]);
  expect(counts[1]).toBeGreaterThan(counts[2]);
});

it('sees at once that an Aquarium whose rows and columns hold different amounts has no answer', () => {
  const size = { width: 20, height: 20 };
  const totals = Array(20).fill(10);
  const walls = [...Array(gridOf(size).edgeCount).keys()];
  const puzzle = puzzleOf('aquarium', size, { walls, rowTotals: totals, columnTotals: totals.with(0, 9) });
  expect(findAnswers(model(puzzle), 2, () => true)).toEqual([]);
});
