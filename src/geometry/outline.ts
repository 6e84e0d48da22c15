import { type Grid, NONE } from './grid.ts';

/**
 * Whether a cell can join or leave an area whose outline is one simple closed curve, and keep it so.
 * That holds if the ring of eight around it is one arc within the area and one without, each touching it.
 */
export function keepsOutline(
  { neighbours, diagonals }: Grid,
  labels: Int8Array,
  within: number,
  cell: number,
): boolean {
  let sidesWithin = 0;
  let changes = 0;
  let previous = diagonals[4 * cell + 3] !== NONE && labels[diagonals[4 * cell + 3]] === within;
  for (let at = 4 * cell; at < 4 * cell + 4; at++) {
    const side = neighbours[at] !== NONE && labels[neighbours[at]] === within;
    const corner = diagonals[at] !== NONE && labels[diagonals[at]] === within;
    if (side) sidesWithin++;
    if (side !== previous) changes++;
    if (corner !== side) changes++;
    previous = corner;
  }
  return changes === 2 && sidesWithin > 0 && sidesWithin < 4;
}
