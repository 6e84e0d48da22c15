import type { Difficulty } from '../base/levels.ts';
import type { OptionValue } from '../genres/about.ts';
import { ABOUT } from '../genres/catalogue.ts';
import { NOTATIONS } from '../genres/notations.ts';
import { type Direction, gridOf } from '../grid/grid.ts';
import type { Answer, GenreName, Marks, Puzzle } from '../grid/puzzle.ts';
import { defined, type PuzzleDocument } from './document.ts';
import { writeLink } from './link.ts';
import { refuse } from './refusal.ts';
import { edgeRows, hasMarks, rowsOf, symbols } from './rows.ts';

export const JSON_VERSION = 1;

/** One character an edge, one string a row. */
export interface EdgesJson {
  /** The edge to the right of each cell that has one. */
  readonly right: string[];
  readonly below: string[];
}

export interface AnswerJson {
  /** One string a row: `#` shaded and `.` not. */
  readonly shaded: string[];
  /** The loop's cells in order, each as row and column from 0. */
  readonly loop?: [number, number][];
  /** As `shaded`, with each shape's letter for `#`. */
  readonly shapes?: string[];
}

export interface MarksJson {
  /** `#` shaded, `o` known to be unshaded and `.` open. */
  readonly cells: string[];
  /** `#` a line, `x` a cross and `.` open. */
  readonly edges?: EdgesJson;
}

export interface ClueJson {
  readonly row: number;
  readonly column: number;
  readonly value: number | null;
  readonly arrow?: Direction;
}

export interface PuzzleJson extends Partial<AnswerJson> {
  readonly version: typeof JSON_VERSION;
  readonly genre: GenreName;
  readonly width: number;
  readonly height: number;
  readonly title?: string;
  readonly author?: string;
  readonly difficulty?: Difficulty;
  readonly code?: string;
  readonly seed?: string;
  readonly options?: Readonly<Record<string, OptionValue>>;
  readonly url: string;
  readonly variants?: readonly string[];
  readonly clues?: ClueJson[];
  /** `#` a wall and `.` none. */
  readonly walls?: EdgesJson;
  readonly rowTotals?: readonly (number | null)[];
  readonly columnTotals?: readonly (number | null)[];
  readonly marks?: MarksJson;
}

function joined(rows: readonly string[][]): string[] {
  return rows.map((row) => row.join(''));
}

function edgesToJson(puzzle: Puzzle, symbolAt: (edge: number) => string): EdgesJson {
  const [right, below] = edgeRows(puzzle, symbolAt).map(joined);
  return { right, below };
}

/** Starts at the loop's first cell in reading order, and runs clockwise. */
function loopToJson(puzzle: Puzzle, lines: readonly number[]): [number, number][] {
  const grid = gridOf(puzzle);
  const left = new Set(lines);
  const start = Math.min(...lines.map((edge) => grid.ends[2 * edge]));
  const loop: [number, number][] = [];
  for (let cell = start; left.size > 0; ) {
    const direction = [0, 1, 2, 3].findIndex((way) => left.has(grid.edge(cell, way)));
    loop.push([grid.row(cell), grid.column(cell)]);
    left.delete(grid.edge(cell, direction));
    cell = grid.neighbour(cell, direction);
    if (direction < 0 || (cell === start) !== (left.size === 0)) {
      refuse("The answer's lines are not one closed loop. Unfinished work belongs in marks.");
    }
  }
  return loop;
}

export function answerToJson(puzzle: Puzzle, answer: Answer): AnswerJson {
  const shapes = NOTATIONS[puzzle.genre].shapes?.(puzzle, answer);
  return {
    shaded: joined(rowsOf(puzzle, symbols('.', ['#', answer.shaded]))),
    ...(ABOUT[puzzle.genre].layers.includes('lines') && { loop: loopToJson(puzzle, answer.lines) }),
    ...(shapes && { shapes: joined(rowsOf(puzzle, (cell) => shapes.get(cell) ?? '.')) }),
  };
}

export function marksToJson(puzzle: Puzzle, marks: Marks): MarksJson {
  const cells = joined(rowsOf(puzzle, symbols('.', ['#', marks.shaded], ['o', marks.unshaded])));
  if (!ABOUT[puzzle.genre].layers.includes('lines')) return { cells };
  return { cells, edges: edgesToJson(puzzle, symbols('.', ['#', marks.lines], ['x', marks.crosses])) };
}

/** The object that the `json` format prints. `fromJson` in json-reader.ts is its inverse. */
export function toJson(document: PuzzleDocument): PuzzleJson {
  const { puzzle, title, author, difficulty, code, seed, options, answer, marks } = document;
  const url = writeLink(puzzle);
  const { genre, width, height, variants, rowTotals, columnTotals } = puzzle;
  const { layers } = ABOUT[genre];
  const clues = puzzle.clues.map(({ cell, value, arrow }) => ({
    row: Math.floor(cell / width),
    column: cell % width,
    value,
    ...(arrow && { arrow }),
  }));
  return {
    version: JSON_VERSION,
    genre,
    width,
    height,
    ...defined({ title, author, difficulty, code, seed, options }),
    url,
    ...(variants.length > 0 && { variants }),
    ...((layers.includes('numbers') || layers.includes('arrows')) && { clues }),
    ...(layers.includes('walls') && { walls: edgesToJson(puzzle, symbols('.', ['#', puzzle.walls])) }),
    ...(layers.includes('totals') && { rowTotals, columnTotals }),
    ...(answer && answerToJson(puzzle, answer)),
    ...(hasMarks(marks) && { marks: marksToJson(puzzle, marks) }),
  };
}
