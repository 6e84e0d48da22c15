import { PencilpressError } from '../base/errors.ts';
import { counted } from '../base/wording.ts';
import type { About } from '../genres/about.ts';
import { ABOUT } from '../genres/catalogue.ts';
import { DIRECTIONS, type Size } from '../grid/grid.ts';
import { cellName } from '../grid/names.ts';
import type { Clue, Marks, Puzzle } from '../grid/puzzle.ts';

/** The widest and tallest grid that is read, checked or solved. */
export const LONGEST_SIDE = 100;

/** The largest number that a link can hold. */
const LARGEST_NUMBER = 0xfff;

function refuse(message: string): never {
  throw new PencilpressError('input', message);
}

function isBelow(value: unknown, end: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < end;
}

function edgeCount({ width, height }: Size): number {
  return 2 * width * height - width - height;
}

export function validateSize({ width, height }: Size): void {
  if (typeof width !== 'number' || typeof height !== 'number') refuse('The size must be two numbers.');
  if (width > LONGEST_SIDE || height > LONGEST_SIDE) {
    const limit = `${LONGEST_SIDE}x${LONGEST_SIDE}`;
    throw new PencilpressError('limit', `The grid is ${width}x${height}, past the size limit of ${limit}.`);
  }
  if (!isBelow(width - 1, LONGEST_SIDE) || !isBelow(height - 1, LONGEST_SIDE)) {
    refuse(`The size is ${width}x${height}, but width and height must be whole numbers of at least 1.`);
  }
}

function validateClues(puzzle: Puzzle, { layers, title }: About): void {
  const hasArrows = layers.includes('arrows');
  let previous = -1;
  for (const clue of puzzle.clues) {
    if (!hasArrows && !layers.includes('numbers')) refuse(`${title} has no clues in its cells.`);
    const { cell, value, arrow }: Partial<Clue> = clue ?? {};
    if (!isBelow(cell, puzzle.width * puzzle.height)) refuse('A clue is in no cell of the grid.');
    const fault = (what: string): never => refuse(`The clue in ${cellName(puzzle, cell)} ${what}.`);
    if (cell <= previous) fault('is out of order: clues are listed by rising cell, one a cell');
    if (value !== null && !isBelow(value, LARGEST_NUMBER + 1)) {
      fault(`must be a whole number from 0 to ${LARGEST_NUMBER}`);
    }
    if (arrow === undefined) {
      if (hasArrows && value !== null) fault(`is a number, ${value}, without an arrow`);
    } else if (!hasArrows) fault(`has an arrow, which ${title} does not use`);
    else if (!DIRECTIONS.includes(arrow)) fault('has an arrow that is not up, right, down or left');
    previous = cell;
  }
}

function validateWalls(puzzle: Puzzle, { layers, title }: About): void {
  if (puzzle.walls.length > 0 && !layers.includes('walls')) refuse(`${title} has no walls.`);
  const edges = edgeCount(puzzle);
  let previous = -1;
  for (const wall of puzzle.walls) {
    if (!isBelow(wall, edges) || wall <= previous) {
      refuse(`The walls must be edges from 0 to ${edges - 1}, in rising order.`);
    }
    previous = wall;
  }
}

function validateTotals(
  totals: Puzzle['rowTotals'],
  line: string,
  count: number,
  { layers, title }: About,
): void {
  if (!layers.includes('totals')) {
    if (totals.length > 0) refuse(`${title} has no ${line} totals.`);
  } else if (totals.length !== count) {
    refuse(`This ${title} needs ${counted(count, `${line} total`)}, not ${totals.length}.`);
  }
  const wrong = totals.findIndex((total) => total !== null && !isBelow(total, LARGEST_NUMBER + 1));
  if (wrong >= 0) {
    refuse(`The total of ${line} ${wrong + 1} must be a whole number from 0 to ${LARGEST_NUMBER}.`);
  }
}

/** Throws unless the value is a well-formed puzzle. Whether it has an answer is not asked. */
export function validatePuzzle(puzzle: Puzzle): void {
  if (typeof puzzle !== 'object' || puzzle === null) {
    refuse('A puzzle must be an object. To get one from a link or a file, use readPuzzle.');
  }
  if (typeof puzzle.genre !== 'string' || !Object.hasOwn(ABOUT, puzzle.genre)) {
    refuse(`The puzzle's genre must be one of ${Object.keys(ABOUT).join(', ')}.`);
  }
  validateSize(puzzle);
  for (const layer of ['clues', 'walls', 'rowTotals', 'columnTotals', 'variants'] as const) {
    if (!Array.isArray(puzzle[layer])) refuse(`The puzzle's ${layer} must be a list, if only an empty one.`);
  }
  const about = ABOUT[puzzle.genre];
  validateClues(puzzle, about);
  validateWalls(puzzle, about);
  validateTotals(puzzle.rowTotals, 'row', puzzle.height, about);
  validateTotals(puzzle.columnTotals, 'column', puzzle.width, about);
  const offered = about.variants.map(({ name }) => name);
  if (puzzle.variants.findIndex((name) => !offered.includes(name)) >= 0) {
    refuse(`The puzzle has an unknown variant. ${about.title} has ${offered.join(', ') || 'none'}.`);
  }
}

/** Throws unless the marks fit the puzzle's grid and agree with each other. They may be wrong. */
export function validateMarks(puzzle: Puzzle, marks: Marks): void {
  const { layers, title } = ABOUT[puzzle.genre];
  for (const kind of ['shaded', 'unshaded', 'lines', 'crosses'] as const) {
    const list = marks?.[kind];
    if (!Array.isArray(list)) refuse(`"${kind}" must be a list, if only an empty one.`);
    const onCells = kind === 'shaded' || kind === 'unshaded';
    if (!onCells && list.length > 0 && !layers.includes('lines')) refuse(`${title} has no ${kind}.`);
    const end = onCells ? puzzle.width * puzzle.height : edgeCount(puzzle);
    if (list.findIndex((place) => !isBelow(place, end)) >= 0) {
      refuse(`"${kind}" must list ${onCells ? 'cells' : 'edges'} from 0 to ${end - 1}.`);
    }
  }
  const shaded = new Set(marks.shaded);
  const cell = marks.unshaded.find((other) => shaded.has(other));
  if (cell !== undefined) refuse(`${cellName(puzzle, cell)} is marked both shaded and unshaded.`);
  const lines = new Set(marks.lines);
  const edge = marks.crosses.find((other) => lines.has(other));
  if (edge !== undefined) refuse(`Edge ${edge} has both a line and a cross.`);
}
