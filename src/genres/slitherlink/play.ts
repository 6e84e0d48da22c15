import { BORDER_CONTROLS } from '../../controls/borders.ts';
import { numberTool } from '../../controls/edit-tools.ts';
import { bordersAndCrosses, cornerDots } from '../../scene/borders.ts';
import { numbers } from '../../scene/clues.ts';
import type { Drawing } from '../../scene/view.ts';
import type { Play } from '../genre.ts';
import { check } from './check.ts';

const drawing: Drawing = {
  figure: (view) => [...cornerDots(view), ...bordersAndCrosses(view), ...numbers(view)],
};

export const play: Play = {
  check,
  drawing,
  controls: BORDER_CONTROLS,
  editTools: [numberTool({ digits: [0, 1, 2, 3, 4] })],
};
