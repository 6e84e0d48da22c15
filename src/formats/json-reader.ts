import { validatePuzzle, validateSize } from '../api/validate.ts';
import { DIFFICULTIES } from '../base/levels.ts';
import { quoted } from '../base/wording.ts';
import type { OptionValue } from '../genres/about.ts';
import { ABOUT } from '../genres/catalogue.ts';
import { gridOf, NONE, type Size } from '../grid/grid.ts';
import { type Answer, type Clue, type Marks, type Puzzle, puzzleOf } from '../grid/puzzle.ts';
import { defined, type PuzzleDocument } from './document.ts';
import { JSON_VERSION } from './json.ts';
import { readLink, writeLink } from './link.ts';
import { genreCalled, refuseGenre } from './pzpr-terms.ts';
import { excerpt, refuse } from './refusal.ts';
import { edgeBlocks, placesOf } from './rows.ts';

type Fields = Readonly<Record<string, unknown>>;

function wrong(field: string, wanted: string): never {
  return refuse(`In the JSON, "${field}" must be ${wanted}.`);
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fieldsAt(value: unknown, field: string): Fields {
  return isFields(value) ? value : wrong(field, 'an object');
}

function listAt(value: unknown, field: string): unknown[] {
  return Array.isArray(value) ? value : wrong(field, 'a list');
}

function numberAt(value: unknown, field: string): number {
  return typeof value === 'number' ? value : wrong(field, 'a number');
}

function textAt(value: unknown, field: string): string | undefined {
  if (value === undefined || value === null) return undefined;
  return typeof value === 'string' ? value : wrong(field, 'a string');
}

/** The characters of a block that is written as one string a row. */
function blockAt(value: unknown, field: string, { width, height }: Size, allowed: string): string[] {
  const rows = listAt(value, field);
  if (rows.length !== height) wrong(field, `a list of ${height} rows, not ${rows.length}`);
  const pattern = new RegExp(`^[${allowed}]{${width}}$`);
  return rows.flatMap((row, index) =>
    typeof row === 'string' && pattern.test(row)
      ? row.split('')
      : wrong(`${field}[${index}]`, `${width} characters, each one of "${allowed}"`),
  );
}

function edgesAt(value: unknown, field: string, size: Size, allowed: string): string[] {
  const edges = fieldsAt(value, field);
  const blocks = edgeBlocks(size);
  return ['right', 'below'].flatMap((side, at) =>
    blockAt(edges[side], `${field}.${side}`, blocks[at], allowed),
  );
}

function cellAt(row: unknown, column: unknown, field: string, size: Size): number {
  const whole = Number.isInteger(row) && Number.isInteger(column);
  const cell = whole ? gridOf(size).cellAt(Number(row), Number(column)) : NONE;
  return cell === NONE ? wrong(field, 'at a row and column of the grid, counted from 0') : cell;
}

function cluesAt(value: unknown, size: Size): Clue[] {
  const clues = listAt(value, 'clues').map((item, index) => {
    const { row, column, value, arrow } = fieldsAt(item, `clues[${index}]`);
    return defined({ cell: cellAt(row, column, `clues[${index}]`, size), value, arrow: arrow ?? undefined });
  });
  return clues.sort((a, b) => a.cell - b.cell) as Clue[];
}

/** The casts claim only what `validatePuzzle` then checks. */
function puzzleFromLayers(json: Fields): Puzzle {
  const name = textAt(json.genre, 'genre') ?? wrong('genre', 'given');
  const genre = genreCalled(name) ?? refuseGenre(name);
  const size = { width: numberAt(json.width, 'width'), height: numberAt(json.height, 'height') };
  validateSize(size);
  const { rowTotals, columnTotals, variants } = json as Partial<Puzzle>;
  const puzzle = puzzleOf(genre, size, {
    clues: cluesAt(json.clues ?? [], size),
    walls: json.walls === undefined ? [] : placesOf(edgesAt(json.walls, 'walls', size, '#.'), '#'),
    ...defined({ rowTotals, columnTotals, variants }),
  });
  validatePuzzle(puzzle);
  return puzzle;
}

function puzzleFrom(json: Fields): Puzzle {
  const url = textAt(json.url, 'url');
  if (json.clues === undefined && json.walls === undefined) {
    return readLink(url ?? refuse('The JSON holds no puzzle: it has no "url", "clues" or "walls".'));
  }
  const puzzle = puzzleFromLayers(json);
  if (url !== undefined && writeLink(readLink(url)) !== writeLink(puzzle)) {
    refuse(
      'In the JSON, "url" is not the puzzle that the other fields describe. Remove it if you edited them.',
    );
  }
  return puzzle;
}

function loopAt(value: unknown, size: Size): number[] {
  const grid = gridOf(size);
  const cells = listAt(value, 'loop').map((item, index) => {
    const [row, column] = listAt(item, `loop[${index}]`);
    return cellAt(row, column, `loop[${index}]`, size);
  });
  if (cells.length === 2 || new Set(cells).size < cells.length)
    wrong('loop', 'a round that visits no cell twice');
  const lines = cells.map((cell, index) => {
    const next = cells[(index + 1) % cells.length];
    const direction = [0, 1, 2, 3].find((way) => grid.neighbour(cell, way) === next);
    return grid.edge(cell, direction ?? wrong(`loop[${index}]`, 'beside the cell that follows it'));
  });
  return lines.sort((a, b) => a - b);
}

function answerFrom(json: Fields, puzzle: Puzzle, notes: string[]): Answer | undefined {
  if (json.shaded === undefined || json.shaded === null) return undefined;
  const shaded = placesOf(blockAt(json.shaded, 'shaded', puzzle, '#.'), '#');
  if (!ABOUT[puzzle.genre].layers.includes('lines')) return { shaded, lines: [] };
  if (json.loop !== undefined) return { shaded, lines: loopAt(json.loop, puzzle) };
  notes.push('The answer has "shaded" but no "loop", and is left out.');
  return undefined;
}

function marksAt(value: unknown, puzzle: Puzzle): Marks {
  const marks = fieldsAt(value, 'marks');
  const cells = blockAt(marks.cells, 'marks.cells', puzzle, '#o.');
  const hasLines = ABOUT[puzzle.genre].layers.includes('lines');
  const edges = hasLines && marks.edges ? edgesAt(marks.edges, 'marks.edges', puzzle, '#x.') : [];
  return {
    shaded: placesOf(cells, '#'),
    unshaded: placesOf(cells, 'o'),
    lines: placesOf(edges, '#'),
    crosses: placesOf(edges, 'x'),
  };
}

function optionsAt(value: unknown): Record<string, OptionValue> {
  const options = Object.entries(fieldsAt(value, 'options')).map(([name, option]): [string, OptionValue] =>
    typeof option === 'string' || typeof option === 'boolean'
      ? [name, option]
      : refuse(`In the JSON, the option ${quoted(name)} must be a string, true or false.`),
  );
  return Object.fromEntries(options);
}

/** Reads what `toJson` gives. Of another program's object, which has no version, only `url` is read. */
export function fromJson(json: unknown): PuzzleDocument {
  if (typeof json === 'string') return { puzzle: readLink(json) };
  if (!isFields(json)) refuse('A puzzle in JSON must be an object or a link.');
  const { version, difficulty, options, marks } = json;
  if (version === undefined) {
    return {
      puzzle: readLink(textAt(json.url, 'url') ?? refuse('The JSON has neither "version" nor "url".')),
    };
  }
  if (typeof version === 'number' && version > JSON_VERSION) {
    refuse(
      `The JSON has version ${version}, and this release reads version ${JSON_VERSION}. Update Pencilpress.`,
    );
  }
  if (version !== JSON_VERSION) wrong('version', `the number ${JSON_VERSION}`);

  const puzzle = puzzleFrom(json);
  const code = textAt(json.code, 'code');
  if (code !== undefined && !/^[\w-]{1,80}$/.test(code)) wrong('code', 'a reprint code');
  const level = DIFFICULTIES.find((name) => name === difficulty);
  if (difficulty && !level) wrong('difficulty', `one of ${DIFFICULTIES.join(', ')}`);
  const notes: string[] = [];
  const answer = answerFrom(json, puzzle, notes);
  return defined({
    puzzle,
    title: textAt(json.title, 'title'),
    author: textAt(json.author, 'author'),
    answer,
    marks: marks ? marksAt(marks, puzzle) : undefined,
    difficulty: level,
    code,
    seed: textAt(json.seed, 'seed'),
    options: options ? optionsAt(options) : undefined,
    notes: notes.length > 0 ? notes : undefined,
  });
}

/** Engines word their errors differently: some give a position, some quote the input, and some do neither. */
function faultIn(text: string, message: string): number | undefined {
  const position = /position (\d+)/.exec(message)?.[1];
  if (position) return Number(position);
  const [, token, around] = /token '(.)', (?:\.\.\.)?"(.*)"/s.exec(message) ?? [];
  return around && text.includes(around) ? text.indexOf(around) + around.indexOf(token) : undefined;
}

/** `firstLine` is the number of the text's first line in its file. */
export function parseJson(text: string, firstLine = 1): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const at = faultIn(text, String(error));
    if (at === undefined) refuse(`The JSON is broken or cut short: it ends in ${excerpt(text.slice(-30))}.`);
    const line = text.includes('\n')
      ? ` on line ${firstLine + text.slice(0, at).split('\n').length - 1}`
      : '';
    return refuse(`The JSON is broken${line}, near ${excerpt(text.slice(Math.max(0, at - 20), at + 20))}.`);
  }
}

export const MANIFEST_FORMAT = 'pencilpress-manifest';

/** The items of a list, or the puzzles of a book's manifest. Nothing for any other value. */
export function itemsOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value;
  if (!isFields(value) || value.format !== MANIFEST_FORMAT || value.version !== 1) return undefined;
  return [value.sections].flat().flatMap((section) => (isFields(section) ? section.puzzles : section));
}
