import { validatePuzzle, validateSize } from '../api/validate.ts';
import { quoted } from '../base/wording.ts';
import { ABOUT } from '../genres/catalogue.ts';
import { NOTATIONS } from '../genres/notations.ts';
import { gridOf, type Size } from '../grid/grid.ts';
import { type Clue, type GenreName, type Marks, NO_MARKS, puzzleOf } from '../grid/puzzle.ts';
import { wallsBetween } from '../grid/regions.ts';
import { defined, type PuzzleDocument } from './document.ts';
import { isFields } from './json-reader.ts';
import type { Line } from './lines.ts';
import { ARROWS, genreCalled, refuseGenre, variantsFlagged } from './pzpr-terms.ts';
import { refuse } from './refusal.ts';
import { edgeBlocks, hasMarks, placesOf } from './rows.ts';

/** What may follow the board: details, the history of moves, or the board before a trial. */
export const TRAILER = /^\s*(?:info:|history:|__HISTORY__|TrialData)/;

const NEWEST_VERSION = 1;
const NUMBER = /^(?:\d+|[.-])$/;
const ARROW = /^(?:\.|[0-4],(?:\d+|-[23]?))$/;
const MARK = /^[.#+]$/;
/** A `c` marks a total that the player has ticked off. */
const TOTAL = /^(?:c?\d+|\.)$/;
const LINE_MARK = /^(?:0|-?1)$/;

/** The lines of a file's board, read block by block. */
class Blocks {
  private readonly lines: readonly Line[];
  private at = 0;

  constructor(lines: readonly Line[]) {
    this.lines = lines;
  }

  get next(): Line | undefined {
    return this.lines[this.at];
  }

  line(what: string): Line {
    return (
      this.lines[this.at++] ?? refuse(`The file is cut short: it lacks ${what}.`, this.lines.at(-1)?.number)
    );
  }

  number(what: string): number {
    const { text, number } = this.line(what);
    return /^\d+$/.test(text) ? Number(text) : refuse(`Expected ${what}, but found ${quoted(text)}.`, number);
  }

  /** Where entries differ in kind, `pattern` gives the one for each place in reading order. */
  block(what: string, { width, height }: Size, pattern: RegExp | ((place: number) => RegExp)): string[] {
    const patternAt = pattern instanceof RegExp ? (): RegExp => pattern : pattern;
    const items: string[] = [];
    for (let row = 1; row <= height && width > 0; row++) {
      const { text, number } = this.line(`row ${row} of the ${what}`);
      const found = text.split(/\s+/);
      if (found.length !== width)
        refuse(`Row ${row} of the ${what} has ${found.length} entries, not ${width}.`, number);
      const wrong = found.findIndex((item, at) => !patternAt(items.length + at).test(item));
      if (wrong >= 0) {
        refuse(
          `Entry ${wrong + 1} in row ${row} of the ${what}, ${quoted(found[wrong])}, cannot be read.`,
          number,
        );
      }
      items.push(...found);
    }
    return items;
  }

  edges(what: string, size: Size, pattern: RegExp): string[] {
    return edgeBlocks(size).flatMap((block) => this.block(what, block, pattern));
  }
}

function cluesOf(items: readonly string[]): Clue[] {
  return items.flatMap((item, cell) => {
    if (item === '.') return [];
    const [number, direction = '0'] = item.split(',').reverse();
    const value = number.startsWith('-') ? null : Number(number);
    return [defined({ cell, value, arrow: ARROWS[Number(direction)] })];
  });
}

/** The totals stand above and to the left of the marks. */
function readTotals(
  blocks: Blocks,
  { width, height }: Size,
): { columnTotals: (number | null)[]; rowTotals: (number | null)[]; cells: string[] } {
  const isTotal = (place: number): boolean => place <= width || place % (width + 1) === 0;
  const items = blocks.block('totals and marks', { width: width + 1, height: height + 1 }, (place) =>
    isTotal(place) ? TOTAL : MARK,
  );
  const totals = items
    .filter((_, place) => isTotal(place))
    .map((item) => (item === '.' ? null : Number(item.replace('c', ''))));
  const cells = items.filter((_, place) => !isTotal(place));
  return { columnTotals: totals.slice(1, width + 1), rowTotals: totals.slice(width + 1), cells };
}

/** Background colours, then a loop on the grid lines. Only a closed loop says which cells are outside. */
function readFence(blocks: Blocks, size: Size, notes: string[]): Marks {
  const { width, height } = size;
  const colours = blocks.block('colours', size, /^\d$/);
  const upright = blocks.block('lines', { width: width + 1, height }, LINE_MARK);
  const level = blocks.block('lines', { width, height: height + 1 }, LINE_MARK);
  const inside = new Set<number>();
  let closed = upright.includes('1');
  for (let row = 0; row <= height; row++) {
    let isInside = false;
    for (let column = 0; column <= width; column++) {
      if (upright[row * (width + 1) + column] === '1') isInside = !isInside;
      const cell = row * width + column;
      if (column === width) closed &&= !isInside;
      else closed &&= (level[cell] === '1') === (isInside !== inside.has(cell - width));
      if (isInside && column < width) inside.add(cell);
    }
  }
  if (closed) return { ...NO_MARKS, shaded: [...colours.keys()].filter((cell) => !inside.has(cell)) };
  if ([...colours, ...upright, ...level].some((item) => item !== '0')) {
    notes.push('The unfinished loop and the colours of this older file are left out.');
  }
  return NO_MARKS;
}

/** A file may stop where a block of marks would begin. */
function readMarks(blocks: Blocks, genre: GenreName, size: Size, notes: string[], given?: string[]): Marks {
  if (NOTATIONS[genre].fenced && /^\d/.test(blocks.next?.text ?? '')) return readFence(blocks, size, notes);
  const cells = given ?? (blocks.next ? blocks.block('marks', size, MARK) : []);
  let edges = blocks.next && /^[-01]/.test(blocks.next.text) ? blocks.edges('lines', size, LINE_MARK) : [];
  if (!ABOUT[genre].layers.includes('lines')) {
    if (edges.some((item) => item !== '0')) notes.push("The file's helper lines and crosses are left out.");
    edges = [];
  }
  return {
    shaded: placesOf(cells, '#'),
    unshaded: placesOf(cells, '+'),
    lines: placesOf(edges, '1'),
    crosses: placesOf(edges, '-1'),
  };
}

/** pzpr has no title, so a comment of one line stands for it. */
function readDetails(trailer: readonly Line[], notes: string[]): Pick<PuzzleDocument, 'title' | 'author'> {
  const start = trailer.findIndex(({ text }) => text.trimStart().startsWith('info:'));
  if (start < 0) return {};
  try {
    const text = trailer
      .slice(start)
      .map((line) => line.text)
      .join('');
    const info: unknown = JSON.parse(text.slice(text.indexOf(':') + 1));
    const { comment, author } =
      isFields(info) && isFields(info.metadata) ? info.metadata : { comment: '', author: '' };
    const short = (value: unknown): string | undefined =>
      typeof value === 'string' && /^.{1,200}$/.test(value) ? value : undefined;
    return { title: short(comment), author: short(author) };
  } catch {
    notes.push("The file's details, after info:, are broken and left out.");
    return {};
  }
}

function readHead(blocks: Blocks): { version: number; genre: GenreName; size: Size; flags: string } {
  const first = blocks.line('its first line');
  const match = /^pzprv3(?:\.(\d+))?$/i.exec(first.text);
  const version = Number(match?.[1] ?? 0);
  if (!match || version > NEWEST_VERSION) {
    refuse(`The file is ${quoted(first.text)}, and only pzprv3 and pzprv3.1 are read.`, first.number);
  }
  const name = blocks.line('the genre');
  const genre = genreCalled(name.text) ?? refuseGenre(name.text, name.number);
  const height = blocks.number('the height');
  const size = { width: blocks.number('the width'), height };
  validateSize(size);
  let flags = '';
  while (/^[a-z]$/i.test(blocks.next?.text ?? '')) {
    const { text, number } = blocks.line('a flag');
    flags += text.toLowerCase();
    if (variantsFlagged(genre, text.toLowerCase()).length === 0) {
      refuse(`The file has the flag ${quoted(text)}, which is not known for ${ABOUT[genre].title}.`, number);
    }
  }
  return { version, genre, size, flags };
}

export function readPzprv3(lines: readonly Line[]): PuzzleDocument {
  const trailerAt = lines.findIndex(({ text }) => TRAILER.test(text));
  const board = trailerAt < 0 ? lines : lines.slice(0, trailerAt);
  // As in pzpr, a slash may stand for a line break.
  const parts = board.flatMap(({ number, text }) =>
    text.split('/').map((part) => ({ number, text: part.trim() })),
  );
  const blocks = new Blocks(parts.filter(({ text }) => text !== ''));
  const { version, genre, size, flags } = readHead(blocks);
  const { layers } = ABOUT[genre];

  let walls: number[] = [];
  if (NOTATIONS[genre].numbersRegions && version === 0) {
    blocks.number('the number of regions');
    walls = wallsBetween(gridOf(size), blocks.block('regions', size, /^(?:\d+|\.)$/));
  } else if (layers.includes('walls')) walls = placesOf(blocks.edges('walls', size, /^[01]$/), '1');
  const cluePattern = layers.includes('arrows') ? ARROW : layers.includes('numbers') && NUMBER;
  const clues = cluePattern ? cluesOf(blocks.block('clues', size, cluePattern)) : [];
  const { cells, ...totals } = layers.includes('totals') ? readTotals(blocks, size) : { cells: undefined };
  const puzzle = puzzleOf(genre, size, { clues, walls, ...totals, variants: variantsFlagged(genre, flags) });
  validatePuzzle(puzzle);

  const notes: string[] = [];
  const marks = readMarks(blocks, genre, size, notes, cells);
  if (blocks.next) {
    const grid = `${size.width}x${size.height} grid`;
    refuse(
      `The file goes on after its ${grid} is complete, with ${quoted(blocks.next.text)}.`,
      blocks.next.number,
    );
  }
  return defined({
    puzzle,
    ...readDetails(lines.slice(board.length), notes),
    marks: hasMarks(marks) ? marks : undefined,
    notes: notes.length > 0 ? notes : undefined,
  });
}
