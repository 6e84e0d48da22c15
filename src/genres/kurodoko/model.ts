import type { Model } from '../../deduce/model.ts';
import type { Puzzle } from '../../grid/puzzle.ts';
import { Apart } from '../../rules/apart.ts';
import { DiagonalWalls } from '../../rules/connected/diagonal-walls.ts';
import { Sight } from '../../rules/sight/sight.ts';
import { SightSums } from '../../rules/sight/sight-sums.ts';
import { Views } from '../../rules/sight/views.ts';
import { UnshadedClues } from '../../rules/sight/unshaded-clues.ts';

export function modelOfViews(views: Views): Model {
  const { grid } = views;
  return {
    grid,
    variableCount: grid.cellCount,
    rules: [
      new UnshadedClues(views.numbers),
      new Apart(grid),
      new Sight(views),
      new DiagonalWalls(grid),
      new SightSums(views),
    ],
    searchTiers: 0,
  };
}

export function model(puzzle: Puzzle): Model {
  return modelOfViews(Views.of(puzzle));
}
