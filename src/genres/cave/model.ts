import type { Model } from '../../deduce/model.ts';
import { NO, YES } from '../../engine/literal.ts';
import { OVERVIEW } from '../../engine/rule.ts';
import type { Puzzle } from '../../grid/puzzle.ts';
import { Blocks, forbidding } from '../../rules/blocks.ts';
import { Bottleneck } from '../../rules/connected/bottleneck.ts';
import { Network } from '../../rules/connected/network.ts';
import { Reach } from '../../rules/connected/reach.ts';
import { WayOut } from '../../rules/connected/way-out.ts';
import { Sight } from '../../rules/sight/sight.ts';
import { SightSums } from '../../rules/sight/sight-sums.ts';
import { Views } from '../../rules/sight/views.ts';
import { UnshadedClues } from '../../rules/sight/unshaded-clues.ts';

const CHECKERBOARDS = forbidding([
  [YES, NO, NO, YES],
  [NO, YES, YES, NO],
]);

export function modelOfViews(views: Views): Model {
  const { grid } = views;
  const inside = new Network(grid, NO, false);
  const outside = new Network(grid, YES, true);
  return {
    grid,
    variableCount: grid.cellCount,
    rules: [
      new UnshadedClues(views.numbers),
      new Sight(views),
      new Blocks(grid, CHECKERBOARDS),
      new WayOut(outside),
      new WayOut(inside),
      new Reach(outside),
      new Reach(inside),
      new Bottleneck(outside),
      new Bottleneck(inside),
      new SightSums(views),
    ],
    searchTiers: OVERVIEW,
  };
}

export function model(puzzle: Puzzle): Model {
  return modelOfViews(Views.of(puzzle));
}
