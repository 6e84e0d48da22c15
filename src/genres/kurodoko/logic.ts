import type { Model } from '../../deduce/model.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { Views } from '../../rules/sight/views.ts';
import { Variables } from '../../deduce/variables.ts';
import { SHADED_WORDS, shadingLayer } from '../../puzzle/layers.ts';
import { shadedNeverTouch } from '../../rules/apart/wording.ts';
import { unshadedConnected } from '../../rules/connected/diagonal-wording.ts';
import { cluesUnshaded, numbersCountView, viewsAddUp } from '../../rules/sight/wording.ts';

export function modelOfViews(views: Views): Model {
  const { grid } = views;
  return {
    grid,
    variables: new Variables(shadingLayer(grid)),
    rules: [
      cluesUnshaded(views),
      shadedNeverTouch(grid),
      numbersCountView(views, SHADED_WORDS),
      unshadedConnected(grid),
      viewsAddUp(views),
    ],
    searchTiers: 0,
  };
}

export function model(puzzle: Puzzle): Model {
  return modelOfViews(Views.of(puzzle));
}
