import { ABOUT } from '../genres/catalogue.ts';
import { NOTATIONS } from '../genres/notations.ts';
import { gridOf } from '../grid/grid.ts';
import { NO_MARKS, type Puzzle } from '../grid/puzzle.ts';
import { regionsOf, wallsBetween } from '../grid/regions.ts';
import { defined, type PuzzleDocument } from './document.ts';
import { ARROWS, flagsOf } from './pzpr-terms.ts';
import { edgeRows, marksOf, rowsOf, symbols } from './rows.ts';
import { jsonEscapes, printable } from './safe-text.ts';

function clueRows(puzzle: Puzzle, withArrows: boolean): string[][] {
  const clues = new Map(
    puzzle.clues.map(({ cell, value, arrow }) => [
      cell,
      `${withArrows ? `${ARROWS.indexOf(arrow)},` : ''}${value ?? '-'}`,
    ]),
  );
  return rowsOf(puzzle, (cell) => clues.get(cell) ?? '.');
}

/** The older form, which every release of pzpr reads. It cannot hold a wall that ends inside a region. */
function regionLines(puzzle: Puzzle): string[] | undefined {
  const grid = gridOf(puzzle);
  const { regionOf, cells } = regionsOf(grid, puzzle.walls);
  if (wallsBetween(grid, regionOf).length < puzzle.walls.length) return undefined;
  return [`${cells.length}`, ...linesOf(rowsOf(puzzle, (cell) => `${regionOf[cell]}`))];
}

function linesOf(rows: readonly string[][]): string[] {
  return rows.map((row) => row.map((item) => `${item} `).join(''));
}

function withTotals({ rowTotals, columnTotals }: Puzzle, rows: readonly string[][]): string[][] {
  const text = (total: number | null): string => `${total ?? '.'}`;
  return [['.', ...columnTotals.map(text)], ...rows.map((row, at) => [text(rowTotals[at]), ...row])];
}

/** pzpr turns every slash of a file into a line break, and counts braces to find the trailer's end. */
function infoLines({ title, author }: PuzzleDocument): string[] {
  if (!title && !author) return [];
  const fields = Object.entries(defined({ author, comment: title })).map(([name, text = '']) => {
    return `"${name}":${JSON.stringify(printable(text)).replace(/[/{}]/g, jsonEscapes)}`;
  });
  return ['info:{', ` "metadata":{${fields.join(',')}}`, '}'];
}

/** A file has room for one set of marks: the answer if there is one, or else the player's. */
export function writePzprv3(document: PuzzleDocument): string {
  const { puzzle, answer } = document;
  const marks = answer ? marksOf(answer) : (document.marks ?? NO_MARKS);
  const { layers } = ABOUT[puzzle.genre];
  const { names, numbersRegions } = NOTATIONS[puzzle.genre];
  const regions = numbersRegions ? regionLines(puzzle) : undefined;
  const cells = rowsOf(puzzle, symbols('.', ['#', marks.shaded], ['+', marks.unshaded]));

  const rows: string[][] = [];
  if (layers.includes('walls') && !regions)
    rows.push(...edgeRows(puzzle, symbols('0', ['1', puzzle.walls])).flat());
  if (layers.includes('numbers') || layers.includes('arrows')) {
    rows.push(...clueRows(puzzle, layers.includes('arrows')));
  }
  rows.push(...(layers.includes('totals') ? withTotals(puzzle, cells) : cells));
  if (layers.includes('lines')) {
    rows.push(...edgeRows(puzzle, symbols('0', ['1', marks.lines], ['-1', marks.crosses])).flat());
  }
  return [
    numbersRegions && !regions ? 'pzprv3.1' : 'pzprv3',
    names[0],
    puzzle.height,
    puzzle.width,
    ...flagsOf(puzzle),
    ...(regions ?? []),
    ...linesOf(rows),
    ...infoLines(document),
  ].join('\n');
}
