import { cornersOf } from '../geometry/borders.ts';
import type { Grid } from '../geometry/grid.ts';
import { endsOf } from '../geometry/tiling.ts';
import { crossOn, type Segment, strokes } from './lines.ts';
import type { Shape } from './scene.ts';
import type { View } from './view.ts';

/** The margin of a picture has no room for a larger dot. */
const LARGEST_DOT = 0.1;

function segmentOf(corners: Grid, border: number): Segment {
  const [from, to] = endsOf(corners, border);
  return [corners.column(from), corners.row(from), corners.column(to), corners.row(to)];
}

/** A dot at each corner of the cells, in place of grid lines. */
export function cornerDots({ grid, pen }: View): Shape[] {
  const corners = cornersOf(grid);
  const radius = Math.min(LARGEST_DOT, Math.max(0.065, 1.2 * pen.thin));
  return Array.from({ length: corners.cellCount }, (_, corner) => ({
    kind: 'circle',
    x: corners.column(corner),
    y: corners.row(corner),
    radius,
    fill: 'ink',
  }));
}

/** The lines along the sides of cells, and the crosses on sides that carry none. */
export function bordersAndCrosses({ grid, marks, pen }: View): Shape[] {
  const { borders = [], borderCrosses = [] } = marks;
  const corners = cornersOf(grid);
  const segments = borders.map((border) => segmentOf(corners, border));
  return [
    ...borderCrosses.map((border) => crossOn(segmentOf(corners, border), pen, 0.08)),
    ...strokes(segments, { role: 'line', width: Math.max(pen.thick, 0.12), cap: 'round' }),
  ];
}
