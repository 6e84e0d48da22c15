import type { Size } from './grid.ts';

/** All the other cells of the grid, in rising order. */
export function cellsExcept({ width, height }: Size, cells: readonly number[]): number[] {
  const excepted = new Set(cells);
  return Array.from({ length: width * height }, (_, cell) => cell).filter((cell) => !excepted.has(cell));
}
