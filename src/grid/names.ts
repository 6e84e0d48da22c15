import type { Size } from './grid.ts';

/** A to Z, then AA, as in a spreadsheet. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** "C4" is the third column of the fourth row, counted from the top left. */
export function cellName({ width }: Size, cell: number): string {
  return `${columnName(cell % width)}${Math.floor(cell / width) + 1}`;
}
