// The dots are the cells of `cornersOf`. A cell's corner `k` lies between its sides `k` and `k + 1`.
import type { Size } from '../../geometry/grid.ts';
import { cellName } from '../../geometry/names.ts';

export const CORNER_NAMES = ['top right', 'bottom right', 'bottom left', 'top left'];

/** The cell that a dot is named after: the one below and to the right of it, if there is one. */
export function cellAtDot({ width, height }: Size, dot: number): number {
  const [row, column] = [Math.floor(dot / (width + 1)), dot % (width + 1)];
  return Math.min(row, height - 1) * width + Math.min(column, width - 1);
}

/** "the top left corner of C4". `cell` must touch the dot. */
export function dotName(size: Size, dot: number, cell = cellAtDot(size, dot)): string {
  const offset = dot - cell - Math.floor(cell / size.width);
  const corner = [1, size.width + 2, size.width + 1, 0].indexOf(offset);
  return `the ${CORNER_NAMES[corner]} corner of ${cellName(size, cell)}`;
}
