import type { Model } from '../../deduce/model.ts';
import { Variables } from '../../deduce/variables.ts';
import { PATTERN } from '../../engine/rule.ts';
import { gridOf } from '../../geometry/grid.ts';
import { borderLayer } from '../../puzzle/layers.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { cornersOfNumbers, longDiagonals } from './rules/diagonal-wording.ts';
import { loopGoesOn, loopNeverBranches } from './rules/dots.ts';
import { Field } from './rules/field.ts';
import { insideAndOutside, neighboursOfNumbers } from './rules/inside.ts';
import { oneLoop } from './rules/one-loop.ts';
import { oneInsideOneOutside } from './rules/shut-in.ts';
import { numbersCountSides } from './rules/sides.ts';
import { adjacentThrees, diagonalThrees } from './rules/threes.ts';
import { twoInACorner } from './rules/two-in-a-corner.ts';
import { numbersAlongAWall } from './rules/wall.ts';

export function modelOfField(field: Field): Model {
  return {
    grid: field.grid,
    variables: new Variables(borderLayer(field.grid)),
    rules: [
      numbersCountSides(field),
      loopNeverBranches(field),
      loopGoesOn(field),
      oneLoop(field),

      adjacentThrees(field),
      diagonalThrees(field),
      cornersOfNumbers(field),
      twoInACorner(field),
      numbersAlongAWall(field),

      longDiagonals(field),
      insideAndOutside(field),
      neighboursOfNumbers(field),
    ],
    searchTiers: PATTERN,
  };
}

export function model(puzzle: Puzzle): Model {
  const field = new Field(gridOf(puzzle));
  for (const { cell, value } of puzzle.clues) if (value !== null) field.numbers[cell] = value;
  const plain = modelOfField(field);
  // The hardest published puzzles take what-ifs that use techniques, and one more way for them to fail.
  return { ...plain, rules: [...plain.rules, oneInsideOneOutside(field)], techniquesInWhatIfs: true };
}
