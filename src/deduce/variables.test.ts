// A made-up genre with what none of the real ones has: many rules, and helper variables.
import { expect, it } from 'vitest';
import { literalOf, NO, OPEN, YES } from '../engine/literal.ts';
import { BASIC, IMPLIED } from '../engine/rule.ts';
import { gridOf } from '../geometry/grid.ts';
import { shadingLayer } from '../puzzle/layers.ts';
import { NO_MARKS } from '../puzzle/marks.ts';
import { puzzleOf } from '../puzzle/puzzle.ts';
import { engineSolver } from './solver.ts';
import { Variables } from './variables.ts';
import { oneTechnique, worded } from './wording.ts';

const LENGTH = 40;
const grid = gridOf({ width: LENGTH, height: 1 });

/** `to` has the value of `from`, times `sign`. With no `from`, it is `YES`. */
function follows(tier, from, to, sign = 1) {
  const propagate = (store) => {
    const value = from === undefined ? YES : store.value[from];
    if (value !== OPEN) store.force(to, sign * value, to, 1000);
  };
  const explain = (store, _site, _detail, _literal, reason) =>
    from === undefined || reason.push(store.fact(from));
  const wording = oneTechnique(
    { name: `Rule ${to}`, rule: '', effort: 1 },
    (_, { names, literals, detail }) => ({
      subject: '',
      focus: [],
      cells: [],
      reason: `${names.facts(literals)} (${detail}).`,
    }),
  );
  return worded({ tier, propagate, propagateAll: propagate, explain }, wording);
}

/** Each cell differs from the one before, by way of two helpers that copy that one. */
function model() {
  const cell = (index) => 2 * LENGTH + index;
  const rules = Array.from({ length: LENGTH }, (_, index) => [
    follows(IMPLIED, index, LENGTH + index),
    follows(IMPLIED, cell(index), index),
    follows(BASIC, index > 0 ? LENGTH + index - 1 : undefined, cell(index), index > 0 ? -1 : 1),
  ]).flat();
  const helpers = { count: 2 * LENGTH, cellsOf: (place) => [place % LENGTH] };
  return { grid, variables: new Variables(helpers, shadingLayer(grid)), rules, searchTiers: 0 };
}

const solver = engineSolver([], model);
const puzzle = puzzleOf('made-up', grid);
const clock = { timeIsUp: () => false };
const shaded = Array.from({ length: LENGTH / 2 }, (_, index) => 2 * index);

it('names the right one of 120 rules in every step, and shows no helper', () => {
  const { answer, steps } = solver.explain(puzzle, clock);
  expect(answer).toEqual({ shaded, lines: [] });
  expect(steps.map(({ technique }) => technique)).toEqual(
    steps.map((_, index) => `Rule ${2 * LENGTH + index}`),
  );
  expect(steps.at(-1)).toMatchObject({
    reason: 'AN1 is unshaded (1000).',
    marks: { shaded: [], unshaded: [39] },
  });
});

it("takes a player's marks as the whole state", () => {
  const marks = { ...NO_MARKS, shaded: [0], unshaded: [1] };
  expect(solver.hint(puzzle, marks, 0, clock).step.marks.shaded).toEqual([2]);
  expect(solver.hint(puzzle, { ...NO_MARKS, shaded }, 0, clock)).toEqual({ status: 'solved' });
  expect(model().variables.literalsOf(marks)).toEqual([literalOf(80, YES), literalOf(81, NO)]);
});
