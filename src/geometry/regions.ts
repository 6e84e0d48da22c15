import { type Grid, NONE } from './grid.ts';

export interface Regions {
  /** Each cell's region. Regions are numbered in the reading order of their first cells. */
  readonly regionOf: Int32Array;
  /** Each region's cells, in reading order. */
  readonly cells: number[][];
}

/** The areas that the walls enclose. A wall may end inside a region, and then divides nothing. */
export function regionsOf(grid: Grid, walls: readonly number[]): Regions {
  const walled = new Set(walls);
  const regionOf = new Int32Array(grid.cellCount).fill(NONE);
  const cells: number[][] = [];
  for (let start = 0; start < grid.cellCount; start++) {
    if (regionOf[start] !== NONE) continue;
    const region = [start];
    regionOf[start] = cells.length;
    for (const cell of region) {
      for (let direction = 0; direction < 4; direction++) {
        const next = grid.neighbour(cell, direction);
        if (next === NONE || regionOf[next] !== NONE || walled.has(grid.edge(cell, direction))) continue;
        regionOf[next] = cells.length;
        region.push(next);
      }
    }
    cells.push(region.sort((a, b) => a - b));
  }
  return { regionOf, cells };
}

/** The edges between cells with different labels. */
export function wallsBetween(grid: Grid, labelOf: ArrayLike<unknown>): number[] {
  const walls: number[] = [];
  for (let edge = 0; edge < grid.edgeCount; edge++) {
    if (labelOf[grid.ends[2 * edge]] !== labelOf[grid.ends[2 * edge + 1]]) walls.push(edge);
  }
  return walls;
}
