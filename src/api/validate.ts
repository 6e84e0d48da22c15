import { PencilpressError, refuseInput } from '../base/errors.ts';
import { ABOUT, layersOf } from '../genres/catalogue.ts';
import { NONE, type Size } from '../geometry/grid.ts';
import { cellName } from '../geometry/names.ts';
import { INK, type Layer, NO_INK, placesIn } from '../puzzle/layer.ts';
import { itemsIn, MARK_LISTS, NO_MARKS } from '../puzzle/marks.ts';
import { isBelow } from '../puzzle/parts.ts';
import type { Field, Marks, Puzzle } from '../puzzle/puzzle.ts';

/** The widest and tallest grid that is read, checked or solved. */
export const LONGEST_SIDE = 100;

/** The fields that every puzzle has, as a user would call them. */
const COMMON_FIELDS = {
  clues: 'clues in its cells',
  walls: 'walls',
  rowTotals: 'row totals',
  columnTotals: 'column totals',
} satisfies Partial<Record<Field, string>>;

export function validateSize({ width, height }: Size): void {
  if (typeof width !== 'number' || typeof height !== 'number') refuseInput('The size must be two numbers.');
  if (width > LONGEST_SIDE || height > LONGEST_SIDE) {
    const limit = `${LONGEST_SIDE}x${LONGEST_SIDE}`;
    throw new PencilpressError('limit', `The grid is ${width}x${height}, past the size limit of ${limit}.`);
  }
  if (!isBelow(width - 1, LONGEST_SIDE) || !isBelow(height - 1, LONGEST_SIDE)) {
    refuseInput(`The size is ${width}x${height}, but width and height must be whole numbers of at least 1.`);
  }
}

/** Throws unless the value is a well-formed puzzle. Whether it has an answer is not asked. */
export function validatePuzzle(puzzle: Puzzle): void {
  if (typeof puzzle !== 'object' || puzzle === null) {
    refuseInput('A puzzle must be an object. To get one from a link or a file, use readPuzzle.');
  }
  if (typeof puzzle.genre !== 'string' || !Object.hasOwn(ABOUT, puzzle.genre)) {
    refuseInput(`The puzzle's genre must be one of ${Object.keys(ABOUT).join(', ')}.`);
  }
  validateSize(puzzle);
  const { parts, title, variants } = ABOUT[puzzle.genre];
  const common = Object.keys(COMMON_FIELDS) as (keyof typeof COMMON_FIELDS)[];
  for (const field of [...common, 'variants'] as const) {
    if (!Array.isArray(puzzle[field]))
      refuseInput(`The puzzle's ${field} must be a list, if only an empty one.`);
  }
  const unused = common.find(
    (field) => puzzle[field].length > 0 && !parts.some(({ fields }) => fields.includes(field)),
  );
  if (unused) refuseInput(`${title} has no ${COMMON_FIELDS[unused]}.`);
  for (const part of parts) part.validate(puzzle, title);
  const offered = variants.map(({ name }) => name);
  if (puzzle.variants.findIndex((name) => !offered.includes(name)) >= 0) {
    refuseInput(`The puzzle has an unknown variant. ${title} has ${offered.join(', ') || 'none'}.`);
  }
}

function validateLayer(puzzle: Puzzle, marks: Marks, layer: Layer): void {
  for (const list of layer.lists) {
    if (itemsIn(marks, list).findIndex((item) => layer.placeOf(item) === NONE) >= 0) {
      refuseInput(`"${list}" must list ${layer.range}.`);
    }
  }
  const inked = new Set(placesIn(layer, marks, INK));
  const both = placesIn(layer, marks, NO_INK).find((place) => inked.has(place));
  if (both === undefined) return;
  const cells = layer.cellsOf(both).map((cell) => cellName(puzzle, cell));
  refuseInput(`${cells.join('-')} is marked both ${layer.lists[0]} and ${layer.lists[1]}.`);
}

/** Throws unless the marks fit the puzzle's grid and agree with each other. They may be wrong. */
export function validateMarks(puzzle: Puzzle, marks: Marks): void {
  const layers = layersOf(puzzle);
  for (const list of MARK_LISTS) {
    const items = marks?.[list];
    if (items === undefined && !(list in NO_MARKS)) continue;
    if (!Array.isArray(items)) refuseInput(`"${list}" must be a list, if only an empty one.`);
    if (items.length > 0 && !layers.some(({ lists }) => lists.includes(list))) {
      refuseInput(`${ABOUT[puzzle.genre].title} has no ${list}.`);
    }
  }
  for (const layer of layers) validateLayer(puzzle, marks, layer);
}
