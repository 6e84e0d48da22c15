import { cellFills, dots } from '../../scene/cells.ts';
import { numbers } from '../../scene/clues.ts';
import { frame, gridLines } from '../../scene/lines.ts';
import type { Drawing } from '../../scene/view.ts';

export const drawing: Drawing = {
  figure: (view) => [
    ...cellFills(view.grid, view.marks.shaded, 'shade'),
    ...gridLines(view),
    frame(view),
    ...dots(view),
    ...numbers(view),
  ],
};
