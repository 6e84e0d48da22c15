import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type Direction, gridOf } from '../grid/grid.ts';
import type { Puzzle } from '../grid/puzzle.ts';

/** Something printed, at a place counted in half cells from the grid's centre. */
type Feature = readonly [x: number, y: number, what: number];

const WALL = 0;
const ARROW_HEAD = 1;
const ANY_NUMBER = 2;
const FIRST_NUMBER = 3;

const STEPS: Readonly<Record<Direction, readonly [number, number]>> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

/** Larger than any coordinate and any feature, so that the three fit into one number. */
const SPAN = 2 ** 16;
const BYTES_KEPT = 12;

function featuresOf(puzzle: Puzzle): Feature[] {
  const { width, height } = puzzle;
  const grid = gridOf(puzzle);
  const across = (column: number): number => 2 * column + 1 - width;
  const down = (row: number): number => 2 * row + 1 - height;
  const features: Feature[] = [];
  for (const { cell, value, arrow } of puzzle.clues) {
    const [x, y] = [across(grid.column(cell)), down(grid.row(cell))];
    features.push([x, y, value === null ? ANY_NUMBER : FIRST_NUMBER + value]);
    // An arrow's head lies a quarter of a cell from its number, and so turns with the grid.
    if (arrow) features.push([x + STEPS[arrow][0] / 2, y + STEPS[arrow][1] / 2, ARROW_HEAD]);
  }
  for (const edge of puzzle.walls) {
    const [first, second] = [grid.ends[2 * edge], grid.ends[2 * edge + 1]];
    const column = (grid.column(first) + grid.column(second)) / 2;
    features.push([across(column), down((grid.row(first) + grid.row(second)) / 2), WALL]);
  }
  // A total stands at both ends of its line, since a mirror does not change what it means.
  for (const side of [-1, 1]) {
    puzzle.rowTotals.forEach((total, row) => {
      if (total !== null) features.push([side * width, down(row), FIRST_NUMBER + total]);
    });
    puzzle.columnTotals.forEach((total, column) => {
      if (total !== null) features.push([across(column), side * height, FIRST_NUMBER + total]);
    });
  }
  return features;
}

/** The width, the height and the sorted features, after one of the eight turns and flips. */
function viewOf(puzzle: Puzzle, features: readonly Feature[], symmetry: number): Float64Array {
  const [flipX, flipY, swap] = [symmetry & 1 ? -2 : 2, symmetry & 2 ? -2 : 2, symmetry & 4];
  const view = new Float64Array(2 + features.length);
  view.set(swap ? [puzzle.height, puzzle.width] : [puzzle.width, puzzle.height]);
  features.forEach(([x, y, what], at) => {
    view[2 + at] = (flipX * (swap ? y : x) * SPAN + flipY * (swap ? x : y)) * SPAN + what;
  });
  view.subarray(2).sort();
  return view;
}

function earlier(first: Float64Array, second: Float64Array): Float64Array {
  const at = first.findIndex((value, index) => value !== second[index]);
  return at >= 0 && second[at] < first[at] ? second : first;
}

/** A short text that two puzzles share just if one is a copy of the other, perhaps turned or mirrored. */
export function fingerprint(puzzle: Puzzle): string {
  const features = featuresOf(puzzle);
  const views = Array.from({ length: 8 }, (_, symmetry) => viewOf(puzzle, features, symmetry));
  const hash = sha256
    .create()
    .update([puzzle.genre, ...puzzle.variants.toSorted(), ''].join('/'))
    .update(new Uint8Array(views.reduce(earlier).buffer))
    .digest();
  return bytesToHex(hash.subarray(0, BYTES_KEPT));
}
