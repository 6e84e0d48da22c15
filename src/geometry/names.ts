import { listed } from '../base/wording.ts';
import { sidesOf } from './borders.ts';
import { DOWN, type Grid, RIGHT, type Size } from './grid.ts';

/** Shorter runs of cells are listed one by one. */
const SHORTEST_RANGE = 4;

/** Indexed by direction. */
export const SIDE_NAMES = ['top', 'right', 'bottom', 'left'];

/** A to Z, then AA, as in a spreadsheet. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** "C4" is the third column of the fourth row, counted from the top left. */
export function cellName({ width }: Size, cell: number): string {
  return `${columnName(cell % width)}${Math.floor(cell / width) + 1}`;
}

/** "C4 and C5", or "C4 to C9" for a straight run. */
export function cellNames(grid: Grid, cells: Iterable<number>, conjunction: 'and' | 'or' = 'and'): string {
  const left = new Set([...cells].sort((a, b) => a - b));
  const parts: string[] = [];
  for (const first of left) {
    const runs = [RIGHT, DOWN].map((direction) => {
      const run = [first, ...grid.ray(first, direction)];
      const gap = run.findIndex((cell) => !left.has(cell));
      return gap < 0 ? run : run.slice(0, gap);
    });
    const run = runs.find(({ length }) => length >= SHORTEST_RANGE) ?? [first];
    for (const cell of run) left.delete(cell);
    const last = run.length > 1 ? ` to ${cellName(grid, run[run.length - 1])}` : '';
    parts.push(cellName(grid, first) + last);
  }
  return listed(parts, conjunction);
}

/** "C4 is shaded", "C4 and C5 are shaded". */
export function cellsAre(grid: Grid, cells: readonly number[], state: string): string {
  return `${cellNames(grid, cells)} ${cells.length === 1 ? 'is' : 'are'} ${state}`;
}

/** "C4-C5". */
export function edgeName(grid: Grid, edge: number): string {
  return `${cellName(grid, grid.ends[2 * edge])}-${cellName(grid, grid.ends[2 * edge + 1])}`;
}

/** "the top and left of C4, and the right of D5". Each border goes with the cell that has most of them, but first with those `preferred`. */
export function borderNames(
  grid: Grid,
  borders: readonly number[],
  conjunction: 'and' | 'or' = 'and',
  preferred: readonly number[] = [],
): string {
  const parts: string[] = [];
  for (let left = borders; left.length > 0; ) {
    const sides = left.flatMap((border) => sidesOf(grid, border).map((side) => ({ ...side, border })));
    const first = sides.filter(({ cell }) => preferred.includes(cell));
    const own = (first.length > 0 ? first : sides)
      .map(({ cell }) => sides.filter((side) => side.cell === cell))
      .reduce((best, each) => (each.length > best.length ? each : best));
    const names = SIDE_NAMES.filter((_, way) => own.some(({ direction }) => direction === way));
    parts.push(`the ${listed(names, conjunction)} of ${cellName(grid, own[0].cell)}`);
    left = left.filter((border) => !own.some((side) => side.border === border));
  }
  return listed(parts, conjunction);
}
