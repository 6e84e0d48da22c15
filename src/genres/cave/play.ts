import { NONE } from '../../geometry/grid.ts';
import { bordersAndCrosses } from '../../scene/borders.ts';
import { cellFills, dots } from '../../scene/cells.ts';
import { numbers } from '../../scene/clues.ts';
import { frame, gridLines, type Segment, sideOf, strokes } from '../../scene/lines.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Drawing, View } from '../../scene/view.ts';
import type { Play } from '../genre.ts';
import { check } from './check.ts';
import { numberTool } from '../../controls/edit-tools.ts';
import { controls } from './controls.ts';

/** The sides between the inside and the outside. */
function loop({ grid, marks, pen }: View): Shape[] {
  const outside = new Set([NONE, ...marks.shaded]);
  const sides: Segment[] = [];
  for (let cell = 0; cell < grid.cellCount; cell++) {
    if (outside.has(cell)) continue;
    for (let direction = 0; direction < 4; direction++) {
      if (outside.has(grid.neighbour(cell, direction))) sides.push(sideOf(grid, cell, direction));
    }
  }
  return strokes(sides, { role: 'line', width: Math.max(pen.thick, 0.12), cap: 'square' });
}

// The grid is dashed and its frame thin, because the loop is drawn over them.
const drawing: Drawing = {
  figure: (view) => [
    ...cellFills(view.grid, view.marks.shaded, 'tint'),
    ...gridLines(view, 1 / 8),
    frame(view, view.pen.thin),
    ...(view.solved ? loop(view) : bordersAndCrosses(view)),
    ...dots(view),
    ...numbers(view),
  ],
};

export const play: Play = { check, drawing, controls, editTools: [numberTool()] };
