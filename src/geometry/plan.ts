// Where the cells of a tiling lie within its box, for drawing and pointing. Nothing here decides a puzzle.
import type { Size } from './grid.ts';
import { ringsIn, type Shaped, trianglesIn } from './tilings.ts';

export type Position = readonly [x: number, y: number];

export interface Side {
  /** The cell beyond it, unless it is on the tiling's rim. */
  readonly neighbour?: number;
  /** Clockwise round the cell. Only a curve has more than two. */
  readonly points: readonly Position[];
}

export interface Plan {
  centre(cell: number): Position;
  /** Clockwise, each beginning where the last ends. */
  sides(cell: number): Side[];
}

type Offset = readonly [across: number, down: number];

/** A corner of a polygon, and the step to the cell beyond the side that begins there. */
type Corner = readonly [corner: Position, step: Offset];

/** Polygons in rows. Their corners lie on a lattice of size `extent`, which is stretched over the box. */
function polygons(
  box: Size,
  { width, height }: Size,
  extent: Offset,
  cornersAt: (column: number, row: number) => Corner[],
): Plan {
  function sides(cell: number): Side[] {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const corners = cornersAt(column, row);
    const points = corners.map(
      ([[x, y]]): Position => [(x * box.width) / extent[0], (y * box.height) / extent[1]],
    );
    return corners.map(([, [across, down]], at) => {
      const [x, y] = [column + across, row + down];
      const isInside = x >= 0 && x < width && y >= 0 && y < height;
      return {
        neighbour: isInside ? y * width + x : undefined,
        points: [points[at], points[(at + 1) % points.length]],
      };
    });
  }
  return { sides, centre: (cell) => meanOf(sides(cell).map(({ points }) => points[0])) };
}

function meanOf(points: readonly Position[]): Position {
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

function squares(box: Size): Plan {
  // biome-ignore format: a corner a line
  return polygons(box, box, [box.width, box.height], (x, y) => [
    [[x, y], [0, -1]],
    [[x + 1, y], [1, 0]],
    [[x + 1, y + 1], [0, 1]],
    [[x, y + 1], [-1, 0]],
  ]);
}

function hexagons(box: Size): Plan {
  return polygons(box, box, [2 * box.width + 1, 3 * box.height + 1], (column, row) => {
    const shift = row % 2;
    const [x, y] = [2 * column + shift, 3 * row];
    // biome-ignore format: a corner a line
    return [
      [[x, y + 1], [shift - 1, -1]],
      [[x + 1, y], [shift, -1]],
      [[x + 2, y + 1], [1, 0]],
      [[x + 2, y + 3], [shift, 1]],
      [[x + 1, y + 4], [shift - 1, 1]],
      [[x, y + 3], [-1, 0]],
    ];
  });
}

function triangles(box: Size): Plan {
  const cells = trianglesIn(box);
  // biome-ignore format: a triangle a line
  return polygons(box, cells, [cells.width + 1, cells.height], (x, y) =>
    (x + y) % 2 === 0
      ? [[[x, y + 1], [-1, 0]], [[x + 1, y], [1, 0]], [[x + 2, y + 1], [0, 1]]]
      : [[[x, y], [0, -1]], [[x + 2, y], [1, 0]], [[x + 1, y + 1], [-1, 0]]],
  );
}

/** Enough straight pieces to a full turn for it to look round. */
const PIECES_A_TURN = 128;

function disc(box: Size): Plan {
  const rings = ringsIn(box);
  const depth = Math.min(box.width, box.height) / 2 / rings.length;
  const at = (radius: number, turns: number): Position => [
    box.width / 2 + radius * depth * Math.sin(2 * Math.PI * turns),
    box.height / 2 - radius * depth * Math.cos(2 * Math.PI * turns),
  ];
  function arc(radius: number, from: number, to: number): Position[] {
    const pieces = Math.ceil(Math.abs(to - from) * PIECES_A_TURN);
    return Array.from({ length: pieces + 1 }, (_, piece) =>
      at(radius, from + ((to - from) * piece) / pieces),
    );
  }
  function locate(cell: number): { ring: number; place: number; first: number; count: number } {
    const ring = rings.findLastIndex(({ first }) => first <= cell);
    return { ring, place: cell - rings[ring].first, ...rings[ring] };
  }
  return {
    centre(cell) {
      const { ring, place, count } = locate(cell);
      return at(ring === 0 ? 0 : ring + 0.5, (place + 0.5) / count);
    },
    sides(cell) {
      const { ring, place, first, count } = locate(cell);
      const [inner, outer] = [rings[ring - 1], rings.at(ring + 1)];
      const parts = outer ? outer.count / count : 1;
      const turnAt = (part: number): number => (place + part / parts) / count;
      const outward = Array.from({ length: parts }, (_, part) => ({
        neighbour: outer && outer.first + place * parts + part,
        points: arc(ring + 1, turnAt(part), turnAt(part + 1)),
      }));
      if (ring === 0) return outward;
      const [from, to] = [turnAt(0), turnAt(parts)];
      return [
        ...outward,
        { neighbour: first + ((place + 1) % count), points: [at(ring + 1, to), at(ring, to)] },
        { neighbour: inner.first + Math.floor((place * inner.count) / count), points: arc(ring, to, from) },
        { neighbour: first + ((place + count - 1) % count), points: [at(ring, from), at(ring + 1, from)] },
      ];
    },
  };
}

export function planOf(box: Shaped): Plan {
  if (box.shape === 'hex') return hexagons(box);
  if (box.shape === 'triangle') return triangles(box);
  return box.shape === 'rings' ? disc(box) : squares(box);
}

export function middleOf({ points }: Side): Position {
  return meanOf([points[(points.length - 1) >> 1], points[points.length >> 1]]);
}

/** Clockwise. */
export const BEARINGS = ['up', 'up-right', 'right', 'down-right', 'down', 'down-left', 'left', 'up-left'];

/** For each neighbour of a cell, the place in `BEARINGS` of the way there. No two get the same. */
export function bearingsFrom(plan: Plan, cell: number): Map<number, number> {
  const [x, y] = plan.centre(cell);
  const fits = plan.sides(cell).flatMap(({ neighbour }) => {
    if (neighbour === undefined) return [];
    const [toX, toY] = plan.centre(neighbour);
    const angle = Math.atan2(toX - x, y - toY);
    // Rounded, so that equal fits stay in the order of the sides on every machine.
    const fit = (bearing: number): number => Math.round(1000 * Math.cos(angle - (bearing * Math.PI) / 4));
    return BEARINGS.map((_, bearing) => ({ neighbour, bearing, fit: fit(bearing) }));
  });
  const bearings = new Map<number, number>();
  for (const { neighbour, bearing } of fits.sort((a, b) => b.fit - a.fit)) {
    if (!bearings.has(neighbour) && ![...bearings.values()].includes(bearing))
      bearings.set(neighbour, bearing);
  }
  return bearings;
}
