import { regionsAroundHoles } from '../../puzzle/holes.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';

/** The most cells of a region that is solved or played. A grid that is being set may have larger ones. */
export const LARGEST_REGION = 30;

export function upTo(last: number): number[] {
  return Array.from({ length: Math.min(last, LARGEST_REGION) }, (_, at) => at + 1);
}

/** For each cell, how many cells its region has; 0 for a hole. */
export function regionSizes(puzzle: Puzzle): Int32Array {
  const sizes = new Int32Array(puzzle.width * puzzle.height);
  for (const cells of regionsAroundHoles(puzzle)) for (const cell of cells) sizes[cell] = cells.length;
  return sizes;
}

/** The numbers that its largest region holds. */
export function digitsOf(puzzle: Puzzle): number[] {
  return upTo(regionSizes(puzzle).reduce((largest, size) => Math.max(largest, size), 1));
}
