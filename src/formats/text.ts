import { ABOUT } from '../genres/catalogue.ts';
import { NOTATIONS } from '../genres/notations.ts';
import { DOWN, gridOf, LEFT, RIGHT, UP } from '../grid/grid.ts';
import { columnName } from '../grid/names.ts';
import { type Answer, type Marks, NO_MARKS, type Puzzle } from '../grid/puzzle.ts';
import type { PuzzleDocument } from './document.ts';
import { BOX, clueText, EMPTY, FRAMED_PITCH, plainPitch, SHADED, UNSHADED } from './glyphs.ts';
import { hasMarks, marksOf, rowsOf, symbols } from './rows.ts';
import { printable } from './safe-text.ts';

export interface GridOptions {
  readonly answer?: Answer;
  /** Drawn if there is no answer. Crosses have no room, and are left out. */
  readonly marks?: Marks;
  /** Adds the column letters and row numbers that cell names such as C4 use. */
  readonly labels?: boolean;
}

/** The lines of a drawing, each with the number of the row that it shows, if any. */
type Drawing = { text: string; row?: number }[];

function columnNames({ width }: Puzzle): string[] {
  return Array.from({ length: width }, (_, column) => columnName(column));
}

function drawPlain(puzzle: Puzzle, marks: Marks, labels: boolean): Drawing {
  const grid = gridOf(puzzle);
  const clues = new Map(puzzle.clues.map((clue) => [clue.cell, clueText(clue)]));
  const pitch = plainPitch([...clues.values()]);
  const markAt = symbols(EMPTY, [SHADED, marks.shaded], [UNSHADED, marks.unshaded]);
  const isFree = (cell: number): boolean => !clues.has(cell) && markAt(cell) !== SHADED;
  const lines = new Set(
    marks.lines.filter((edge) => grid.ends.subarray(2 * edge, 2 * edge + 2).every(isFree)),
  );
  const rows = rowsOf(puzzle, (cell) => {
    let arms = 0;
    for (let direction = 0; direction < 4; direction++) {
      if (lines.has(grid.edge(cell, direction))) arms |= 1 << direction;
    }
    const symbol = clues.get(cell) ?? (arms ? BOX[arms] : markAt(cell));
    return symbol.padStart(pitch, arms & (1 << LEFT) ? '─' : ' ');
  });
  const header = labels ? [columnNames(puzzle).map((name) => name.padStart(pitch))] : [];
  return [...header, ...rows].map((cells, at) => ({
    text: cells.join('').slice(1),
    row: at < header.length ? undefined : at - header.length,
  }));
}

function drawFramed(puzzle: Puzzle, marks: Marks, labels: boolean): Drawing {
  const { width, height, rowTotals, columnTotals } = puzzle;
  const grid = gridOf(puzzle);
  const walls = new Set(puzzle.walls);
  const letters = NOTATIONS[puzzle.genre].shapes?.(puzzle, marks);
  const markAt = symbols(EMPTY, [SHADED, marks.shaded], [UNSHADED, marks.unshaded]);
  // Both take the corner at the wall's top or left end, and count the frame as walls.
  const runsDown = (y: number, x: number): boolean =>
    y >= 0 && y < height && (x % width === 0 || walls.has(grid.edge(y * width + x, LEFT)));
  const runsRight = (y: number, x: number): boolean =>
    x >= 0 && x < width && (y % height === 0 || walls.has(grid.edge(y * width + x, UP)));
  const underColumns = (items: readonly string[]): string =>
    items.map((item) => `${item.padStart(FRAMED_PITCH - 1)} `).join('');

  const drawing: Drawing = labels ? [{ text: underColumns(columnNames(puzzle)) }] : [];
  for (let y = 0; y <= height; y++) {
    let corners = '';
    let cells = '';
    for (let x = 0; x <= width; x++) {
      const arms =
        (Number(runsDown(y - 1, x)) << UP) |
        (Number(runsRight(y, x)) << RIGHT) |
        (Number(runsDown(y, x)) << DOWN) |
        (Number(runsRight(y, x - 1)) << LEFT);
      corners += BOX[arms].padEnd(FRAMED_PITCH, runsRight(y, x) ? '─' : ' ');
      const cell = y * width + x;
      const total = rowTotals.length > 0 ? (rowTotals[y] ?? EMPTY) : '';
      cells += `${runsDown(y, x) ? '│' : ' '} ${x < width ? (letters?.get(cell) ?? markAt(cell)) : total} `;
    }
    drawing.push({ text: corners });
    if (y < height) drawing.push({ text: cells, row: y });
  }
  if (columnTotals.length > 0) {
    drawing.push({ text: underColumns(columnTotals.map((total) => `${total ?? EMPTY}`)) });
  }
  return drawing;
}

/** A puzzle's grid in characters, with no heading and no final line break. */
export function drawGrid(
  puzzle: Puzzle,
  { answer, marks = NO_MARKS, labels = false }: GridOptions = {},
): string {
  const draw = ABOUT[puzzle.genre].layers.includes('walls') ? drawFramed : drawPlain;
  const digits = `${puzzle.height}`.length;
  const label = (row?: number): string => `${(row === undefined ? '' : `${row + 1}`).padStart(digits)}  `;
  return draw(puzzle, answer ? marksOf(answer) : marks, labels)
    .map(({ text, row }) => `${labels ? label(row) : ''}${text}`.trimEnd())
    .join('\n');
}

/** Genre and size, then the rules that may differ, the level and the code. */
export function headingOf({ puzzle, difficulty, code }: PuzzleDocument): string {
  const { variants = [] } = NOTATIONS[puzzle.genre];
  return printable(
    [
      `${ABOUT[puzzle.genre].title} ${puzzle.width}x${puzzle.height}`,
      ...variants.map(({ name, words, otherwise }) => (puzzle.variants.includes(name) ? words : otherwise)),
      difficulty,
      code && `code ${code}`,
    ]
      .filter(Boolean)
      .join(', '),
  );
}

export function writeText(document: PuzzleDocument): string {
  const { puzzle, title, author, marks, answer } = document;
  return [
    title && `Title: ${printable(title)}`,
    author && `Author: ${printable(author)}`,
    headingOf(document),
    drawGrid(puzzle),
    hasMarks(marks) && `\nMarks\n${drawGrid(puzzle, { marks })}`,
    answer && `\nAnswer\n${drawGrid(puzzle, { answer })}`,
  ]
    .filter(Boolean)
    .join('\n');
}
