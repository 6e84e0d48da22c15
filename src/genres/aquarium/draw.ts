import { NONE, UP } from '../../grid/grid.ts';
import { cellFills, dots } from '../../scene/cells.ts';
import { totals } from '../../scene/clues.ts';
import { frame, gridLines, sideOf, strokes, walls } from '../../scene/lines.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Drawing, View } from '../../scene/view.ts';

/** A line where water meets air keeps the level plain when a photocopier loses the tint. */
function surfaces({ grid, marks, pen }: View): Shape[] {
  const covered = new Set([NONE, ...marks.shaded]);
  const tops = marks.shaded.filter((cell) => !covered.has(grid.neighbour(cell, UP)));
  return strokes(
    tops.map((cell) => sideOf(grid, cell, UP)),
    { role: 'line', width: pen.thin },
  );
}

export const drawing: Drawing = {
  figure: (view) => [
    ...cellFills(view.grid, view.marks.shaded, 'water'),
    ...gridLines(view),
    ...(view.solved ? surfaces(view) : []),
    ...walls(view),
    frame(view),
    ...dots(view),
    ...totals(view),
  ],
};
