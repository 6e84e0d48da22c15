import type { Model } from '../../deduce/model.ts';
import { NO, YES } from '../../engine/literal.ts';
import { OVERVIEW } from '../../engine/rule.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { Network } from '../../rules/connected/network.ts';
import { Views } from '../../rules/sight/views.ts';
import { Variables } from '../../deduce/variables.ts';
import { shadingLayer } from '../../puzzle/layers.ts';
import { connected } from '../../rules/connected/wording.ts';
import { cluesUnshaded, numbersCountView, viewsAddUp } from '../../rules/sight/wording.ts';
import { WORDS } from './about.ts';
import { noCheckerboard } from './rules/checkerboard.ts';

export function modelOfViews(views: Views): Model {
  const { grid } = views;
  const inside = new Network(grid, NO, false);
  const outside = new Network(grid, YES, true);
  return {
    grid,
    variables: new Variables(shadingLayer(grid, WORDS)),
    rules: [
      cluesUnshaded(views),
      numbersCountView(views, WORDS),
      noCheckerboard(grid),
      ...connected(
        'Inside cells are connected to each other, and outside cells to the edge.',
        outside,
        inside,
      ),
      viewsAddUp(views),
    ],
    searchTiers: OVERVIEW,
  };
}

export function model(puzzle: Puzzle): Model {
  return modelOfViews(Views.of(puzzle));
}
