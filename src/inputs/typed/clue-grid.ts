import { validateSize } from '../../api/validate.ts';
import { quoted } from '../../base/wording.ts';
import type { About } from '../../genres/genre.ts';
import { DIRECTIONS, type Direction, gridOf, NONE, type Size } from '../../geometry/grid.ts';
import { cellName } from '../../geometry/names.ts';
import { type Clue, type Marks, type Puzzle, puzzleOf } from '../../puzzle/puzzle.ts';
import { NO_MARKS } from '../../puzzle/marks.ts';
import { BOX, plainPitch, SHADED, UNSHADED, numberIn, PLACEHOLDER, isEmpty } from '../../codecs/glyphs.ts';
import { type Line, refuse } from '../../codecs/refusal.ts';
import { placesOf } from '../../codecs/rows.ts';
import type { StatedSize } from './heading.ts';
import { isRuling, isSeries, splitCells, withoutLabels, withoutMargins } from './table.ts';
import { commonWidth, type Row } from '../../codecs/blocks.ts';
import { holds } from './guessed.ts';

/** In the order of `DIRECTIONS`. */
const ARROW_SPELLINGS = ['↑⬆⇧▲^nu', '→➡⇨▶>er', '↓⬇⇩▼vsd', '←⬅⇦◀<wl'];
const ARROW = `[${ARROW_SPELLINGS.join('')}]`;
const ARROW_CLUE = new RegExp(`^(?:(\\d+|\\?) *(${ARROW})|(${ARROW}) *(\\d+|\\?))$`, 'i');
const RUN_OF_ARROWS = new RegExp(`(?:\\d+|\\?)${ARROW}(?<!\\?.(?=\\d))|${ARROW}(?:\\d+|\\?)|.`, 'giu');
const DRAWN_LINE = /[─┌┐└┘╴╵╶╷]/;

function directionOf(spelling: string): Direction {
  return DIRECTIONS[ARROW_SPELLINGS.findIndex((spellings) => spellings.includes(spelling.toLowerCase()))];
}

function clueIn(text: string, cell: number, hasArrows: boolean): Clue | undefined {
  if (text === '?') return { cell, value: null };
  const match = hasArrows ? ARROW_CLUE.exec(text) : null;
  if (match) {
    const arrow = directionOf(match[2] ?? match[3]);
    return { cell, value: numberIn(match[1] ?? match[4]) ?? null, arrow };
  }
  const value = numberIn(text);
  return value === undefined ? undefined : { cell, value };
}

/** In our own drawing, a stretch of line runs through its cells without a space. */
function splitDrawn(lines: readonly Line[]): string[][] {
  const table = lines.map(({ text }) => text.trim().split(/\s+/));
  const pitch = plainPitch(table.flat().filter((word) => ARROW_CLUE.test(word)));
  const cellsOf = (word: string): string[] =>
    DRAWN_LINE.test(word) ? word.split('').filter((_, at) => at % pitch === 0) : [word];
  return table.map((words) => words.flatMap(cellsOf));
}

function rowsIn(all: readonly Line[], about: About, stated?: StatedSize): readonly Row[] {
  const drawn = holds(about, 'lines') && all.some(({ text }) => DRAWN_LINE.test(text));
  const lines = drawn ? all : all.filter(({ text }) => !isRuling(text));
  const runTogether = (text: string): string[] => {
    if (stated?.width === 1) return [text];
    return holds(about, 'arrows') ? (text.match(RUN_OF_ARROWS) ?? []) : Array.from(text);
  };
  const table = drawn
    ? splitDrawn(lines)
    : splitCells(
        lines.map(({ text }) => text),
        runTogether,
      );
  let rows: readonly Row[] = lines.map((line, at) => ({ line, cells: table[at] }));
  if (rows.length === 0) refuse('The table has no cells.', all[0].number);
  // Where empty cells are written out, blank ones are not part of the grid.
  if (table.some((cells) => cells.some((cell) => PLACEHOLDER.test(cell)))) rows = withoutMargins(rows);
  rows = withoutLabels(rows, false);
  const { cells } = rows[0];
  const isHeader = cells.length > 3 && (isSeries(cells, 'letters') || isSeries(cells, 'numbers'));
  return isHeader && rows.length > 1 && stated?.height !== rows.length ? rows.slice(1) : rows;
}

/** Gaps of uneven width stand for empty cells, and counting the numbers would miss them. */
function refuseGaps(rows: readonly Row[]): void {
  const gappy = rows.find(({ line }) => /^[\d\s]*$/.test(line.text) && /\d {3,}\d|^ {2,}\d/.test(line.text));
  const ends = rows.map(({ line }) => [...line.text.matchAll(/\d(?!\d)/g)].map(({ index }) => index).join());
  if (gappy && new Set(ends).size > 1) {
    refuse('Spaces alone do not show where the empty cells are. Write "." for each.', gappy.line.number);
  }
}

function linesIn(cells: readonly string[], size: Size, rows: readonly Row[]): number[] {
  const grid = gridOf(size);
  const hasArm = (cell: number, direction: number): boolean =>
    cell !== NONE &&
    Boolean(Math.max(0, cells[cell].length === 1 ? BOX.indexOf(cells[cell]) : 0) & (1 << direction));
  const lines = new Set<number>();
  for (const cell of cells.keys()) {
    for (let direction = 0; direction < 4; direction++) {
      if (!hasArm(cell, direction)) continue;
      if (!hasArm(grid.neighbour(cell, direction), direction ^ 2)) {
        refuse(
          `The line that leaves ${cellName(size, cell)} is not taken up.`,
          rows[grid.row(cell)].line.number,
        );
      }
      lines.add(grid.edge(cell, direction));
    }
  }
  return [...lines].sort((a, b) => a - b);
}

/** Reads a grid of numbers or arrows, with any marks that are drawn in it. */
export function readClueGrid(
  lines: readonly Line[],
  about: About,
  stated?: StatedSize,
): { puzzle: Puzzle; marks: Marks } {
  const rows = rowsIn(lines, about, stated);
  validateSize({ width: Math.max(1, rows[0].cells.length), height: rows.length });
  const cells = rows.flatMap((row) => row.cells);
  const hasArrows = holds(about, 'arrows');
  const allFilled = !cells.some(isEmpty);
  if (allFilled) refuseGaps(rows);
  const runTogether = !hasArrows && rows.every(({ line }) => /^\s*[^\s,;|]*\s*$/.test(line.text));
  const advice = runTogether ? ' A number of two digits needs spaces or commas between the cells.' : '';
  const size = { width: commonWidth(rows, advice), height: rows.length };

  // No cell can see nothing, so in a typed grid with no other sign for it, 0 is an empty cell.
  const zeroIsEmpty = allFilled && !hasArrows && (!stated || stated.bare);
  const drawsLines = holds(about, 'lines');
  const clues = cells.flatMap((text, cell) => {
    if (isEmpty(text) || text === SHADED || text === UNSHADED || (zeroIsEmpty && numberIn(text) === 0))
      return [];
    if (drawsLines && text.length === 1 && BOX.includes(text)) return [];
    const clue = clueIn(text, cell, hasArrows);
    if (clue && (clue.arrow || clue.value === null || !hasArrows)) return [clue];
    const wanted = hasArrows ? 'a number with an arrow, such as 2← or 2w' : 'a number';
    const message = `Cell ${cellName(size, cell)} holds ${quoted(text)}. It needs ${wanted}, "?", or "." if it is empty.`;
    return refuse(message, rows[Math.floor(cell / size.width)].line.number);
  });
  return {
    puzzle: puzzleOf(about.name, size, { clues }),
    marks: {
      ...NO_MARKS,
      shaded: placesOf(cells, SHADED),
      unshaded: placesOf(cells, UNSHADED),
      lines: drawsLines ? linesIn(cells, size, rows) : [],
    },
  };
}
