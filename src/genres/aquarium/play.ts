import { regionsOf, wallsBetween } from '../../geometry/regions.ts';
import { cellFills, dots } from '../../scene/cells.ts';
import { totals } from '../../scene/clues.ts';
import { frame, gridLines, walls } from '../../scene/lines.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Drawing, View } from '../../scene/view.ts';
import type { Play } from '../genre.ts';
import { check } from './check.ts';
import { shadingControls } from '../../controls/shading.ts';
import { TOTAL_TOOL, WALL_TOOL } from '../../controls/edit-tools.ts';
import { level } from './fill.ts';
import { WORDS } from './about.ts';

/** How far below a cell's top one ripple lies, at even steps. A cell holds two. */
const RIPPLE = [0.26, 0.225, 0.21, 0.225, 0.26, 0.295, 0.31, 0.295];

/** Ripples on each body of water keep its level plain when a photocopier loses the tint. */
function ripples({ grid, puzzle, marks, pen }: View): Shape[] {
  const isWet = new Uint8Array(grid.cellCount);
  for (const cell of marks.shaded) isWet[cell] = 1;
  const bodies = regionsOf(grid, [...puzzle.walls, ...wallsBetween(grid, isWet)]).cells.filter(
    ([first]) => isWet[first],
  );
  const surface = bodies.flatMap((body) => body.filter((cell) => grid.row(cell) === grid.row(body[0])));
  const steps = 2 * RIPPLE.length;
  const runs = surface.map((cell) =>
    Array.from({ length: steps + 1 }, (_, step) => [
      grid.column(cell) + step / steps,
      grid.row(cell) + RIPPLE[step % RIPPLE.length],
    ]).flat(),
  );
  return runs.length > 0
    ? [{ kind: 'path', runs, stroke: { role: 'line', width: Math.max(pen.thin, 0.04), cap: 'round' } }]
    : [];
}

const drawing: Drawing = {
  figure: (view) => [
    ...cellFills(view.grid, view.marks.shaded, 'water'),
    ...gridLines(view),
    ...(view.solved ? ripples(view) : []),
    ...walls(view),
    frame(view),
    ...dots(view),
    ...totals(view),
  ],
};

const controls = shadingControls({ dotted: WORDS.unshaded, fill: { label: 'Fill to level', cells: level } });

export const play: Play = { check, drawing, controls, editTools: [WALL_TOOL, TOTAL_TOOL] };
