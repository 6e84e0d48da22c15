import { fileLines, type FilePart, LINE_MARK } from '../../codecs/file-parts.ts';
import { clueText } from '../../codecs/glyphs.ts';
import { type LinkPart, NUMBER_SKIP } from '../../codecs/link-parts.ts';
import { skips } from '../../codecs/link-reader.ts';
import { placesOf, rowsOf, symbols } from '../../codecs/rows.ts';
import { drawSketch, type TextCodec } from '../../codecs/text.ts';
import type { Size } from '../../geometry/grid.ts';
import type { Clue } from '../../puzzle/puzzle.ts';

/** A digit holds a number below this, and up to two empty cells after it. */
const VALUES = 5;
const MOST_EMPTY = 2;

export const LINK_SMALL_NUMBERS: LinkPart = {
  read(link, { width, height }) {
    link.part = 'clues';
    const clues: Clue[] = [];
    const cellCount = width * height;
    for (let cell = 0; cell < cellCount; ) {
      if (link.next === '')
        link.cutShort(
          ` If no more are meant to follow, add "${skips(cellCount - cell, NUMBER_SKIP)}" to its end.`,
        );
      const digit = Number.parseInt(link.character(/[\d.a-eg-z]/), 36);
      if (digit >= NUMBER_SKIP) {
        cell += digit - NUMBER_SKIP + 1;
        if (cell > cellCount) link.overflow();
      } else {
        clues.push({ cell, value: Number.isNaN(digit) ? null : digit % VALUES });
        cell += 1 + Math.floor((digit || 0) / VALUES);
      }
    }
    return { clues };
  },
  write({ clues, width, height }) {
    let body = '';
    let next = 0;
    for (const [at, { cell, value }] of clues.entries()) {
      const gap = (clues[at + 1]?.cell ?? Number.POSITIVE_INFINITY) - cell - 1;
      const empty = value === null ? 0 : Math.min(MOST_EMPTY, gap);
      body +=
        skips(cell - next, NUMBER_SKIP) + (value === null ? '.' : (value + VALUES * empty).toString(36));
      next = cell + 1 + empty;
    }
    return body + skips(Math.max(0, width * height - next), NUMBER_SKIP);
  },
};

const uprightBlock = ({ width, height }: Size): Size => ({ width: width + 1, height });
const levelBlock = ({ width, height }: Size): Size => ({ width, height: height + 1 });

/** The colours that a player gave the cells, which older files lack, then the upright borders and the level ones. */
export const FILE_COLOURS_AND_BORDERS: FilePart = {
  needsNewVersion: () => true,
  read(file, size) {
    if (file.version > 0 && file.next && file.block('colours', size, /^\d$/).some((item) => item !== '0'))
      file.notes.push("The file's cell colours are left out.");
    if (!file.next) return {};
    const upright = file.block('lines', uprightBlock(size), LINE_MARK);
    const items = [...file.block('lines', levelBlock(size), LINE_MARK), ...upright];
    return { marks: { borders: placesOf(items, '1'), borderCrosses: placesOf(items, '-1') } };
  },
  write(size, { borders = [], borderCrosses = [] }) {
    const symbolAt = symbols('0', ['1', borders], ['-1', borderCrosses]);
    return fileLines([
      ...rowsOf(size, () => '0'),
      ...rowsOf(uprightBlock(size), symbolAt, size.width * (size.height + 1)),
      ...rowsOf(levelBlock(size), symbolAt),
    ]);
  },
};

export const DOTTED_TEXT: TextCodec = {
  showsTypedGrid: true,
  legend: 'the loop so far is drawn from dot to dot, and × is a side that it does not use.',
  draw(puzzle, { borders = [], borderCrosses: crosses }) {
    const { width, height, clues } = puzzle;
    const entries = Array<string>(width * height).fill('');
    for (const clue of clues) entries[clue.cell] = clueText(clue);
    return drawSketch(puzzle, { width, height, entries, borders, crosses }, '·');
  },
  marksIn: ({ borders, crosses }) => ({ borders, borderCrosses: crosses }),
  puzzleIn: ({ entries }) => ({
    clues: entries.flatMap((entry, cell) =>
      /^[\d?]$/.test(entry) ? [{ cell, value: entry === '?' ? null : Number(entry) }] : [],
    ),
  }),
};
