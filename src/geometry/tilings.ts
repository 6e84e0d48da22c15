// The tilings that fill a box of some width and height. None has more cells than the box has squares, so a
// cell's number is always below width times height. Where the cells lie is in plan.ts.
import { gridOf, type Size } from './grid.ts';
import { type Tiling, tilingFrom } from './tiling.ts';

/** An `outline` is the square tiling, of which some cells are holes. */
export const SHAPES = ['square', 'hex', 'triangle', 'rings', 'outline'] as const;

export interface Shaped extends Size {
  readonly shape?: string;
}

export function hasSquareCells({ shape = 'square' }: Shaped): boolean {
  return shape === 'square' || shape === 'outline';
}

/** Rows of hexagons, of which every second is moved half a cell to the right. */
function hexagons({ width, height }: Size): Tiling {
  const ends: number[] = [];
  for (let cell = 0; cell < width * height; cell++) {
    const [row, column] = [Math.floor(cell / width), cell % width];
    if (column + 1 < width) ends.push(cell, cell + 1);
    for (const below of [column + (row % 2) - 1, column + (row % 2)])
      if (row + 1 < height && below >= 0 && below < width) ends.push(cell, (row + 1) * width + below);
  }
  return tilingFrom(width * height, ends);
}

/** The columns and rows of triangles that are about equilateral, and as large as the box's squares. */
export function trianglesIn({ width, height }: Size): Size {
  const rows = Math.round((19 * height) / 25);
  return { width: Math.floor((width * height) / rows), height: rows };
}

/** The first triangle points up. */
function triangles(box: Size): Tiling {
  const { width, height } = trianglesIn(box);
  const ends: number[] = [];
  for (let cell = 0; cell < width * height; cell++) {
    const [row, column] = [Math.floor(cell / width), cell % width];
    if (column + 1 < width) ends.push(cell, cell + 1);
    if (row + 1 < height && (row + column) % 2 === 0) ends.push(cell, cell + width);
  }
  return tilingFrom(width * height, ends);
}

/** Its cells are numbered clockwise from the top. */
export interface Ring {
  readonly first: number;
  readonly count: number;
}

/** From the single cell in the middle outward. Cells split where they would be half as wide again as deep. */
export function ringsIn({ width, height }: Size): Ring[] {
  const rings = [{ first: 0, count: 1 }];
  for (let ring = 1; 2 * ring < Math.min(width, height); ring++) {
    const { first, count } = rings[ring - 1];
    const splits = 44 * (2 * ring + 1) >= 21 * count;
    rings.push({ first: first + count, count: ring === 1 ? 8 : splits ? 2 * count : count });
  }
  return rings;
}

function disc(box: Size): Tiling {
  const rings = ringsIn(box);
  const ends: number[] = [];
  let cellCount = 1;
  for (const [inside, { first, count }] of rings.slice(1).entries()) {
    const inner = rings[inside];
    for (let place = 0; place < count; place++) {
      ends.push(inner.first + Math.floor((place * inner.count) / count), first + place);
      ends.push(place + 1 < count ? first + place : first, first + Math.min(place + 1, count - 1));
    }
    cellCount += count;
  }
  return tilingFrom(cellCount, ends);
}

const RECENT_TILINGS = 16;
const recent = new Map<string, Tiling>();

export function tilingOf(box: Shaped): Tiling {
  if (hasSquareCells(box)) return gridOf(box);
  const key = `${box.shape} ${box.width}x${box.height}`;
  if (recent.size > RECENT_TILINGS) recent.clear();
  const tiling =
    recent.get(key) ?? (box.shape === 'hex' ? hexagons : box.shape === 'rings' ? disc : triangles)(box);
  recent.set(key, tiling);
  return tiling;
}

/** Where a cell is, for a reader who has no column letters to go by. */
export function placeName(box: Shaped, cell: number): string {
  if (box.shape !== 'rings') {
    const { width } = box.shape === 'triangle' ? trianglesIn(box) : box;
    return `row ${Math.floor(cell / width) + 1}, ${hasSquareCells(box) ? 'column' : 'cell'} ${(cell % width) + 1}`;
  }
  const rings = ringsIn(box);
  const ring = rings.findLastIndex(({ first }) => first <= cell);
  const { first, count } = rings[ring];
  const hour = Math.round((12 * (cell - first + 0.5)) / count) || 12;
  return ring === 0 ? 'the middle' : `${hour} o’clock in ring ${ring} from the middle`;
}
