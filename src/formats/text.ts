import { ABOUT, layersOf } from '../genres/catalogue.ts';
import { answerAsMarks, hasMarks, NO_MARKS } from '../puzzle/marks.ts';
import type { Answer, Marks, Puzzle } from '../puzzle/puzzle.ts';
import type { PuzzleDocument } from './document.ts';
import { writeLink } from './link.ts';
import { printable } from './safe-text.ts';
import { writeGrid } from './typed-grid.ts';
import { SHADED_WORDS } from '../puzzle/layers.ts';

export interface GridOptions {
  readonly answer?: Answer;
  /** Drawn if there is no answer. What has no room is left out. */
  readonly marks?: Marks;
  /** Adds the column letters and row numbers that cell names such as C4 use. */
  readonly labels?: boolean;
}

/** A puzzle's grid in characters, with no heading and no final line break. */
export function drawGrid(
  puzzle: Puzzle,
  { answer, marks = NO_MARKS, labels = false }: GridOptions = {},
): string {
  const { header, lines } = ABOUT[puzzle.genre].codecs.text.draw(
    puzzle,
    answer ? answerAsMarks(answer) : marks,
  );
  if (header === '') return lines.map(({ text }) => text).join('\n');
  const digits = `${puzzle.height}`.length;
  const label = (row?: number): string => `${(row === undefined ? '' : `${row + 1}`).padStart(digits)}  `;
  return (labels ? [{ text: header }, ...lines] : lines)
    .map(({ text, row }) => `${labels ? label(row) : ''}${text}`.trimEnd())
    .join('\n');
}

/** Genre and size, then the rules that may differ, the level and the code. */
export function headingOf({ puzzle, difficulty, code }: PuzzleDocument): string {
  const { variants = [] } = ABOUT[puzzle.genre].codecs;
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

/** Begins a line that is only for people, and is passed over in reading. */
export const ASIDE = '» ';

/** For a puzzle that characters cannot draw. Its link is what is read back. */
function writeUndrawn(document: PuzzleDocument): string {
  const { puzzle, title, author, code, answer } = document;
  const asides = [
    title && `Title: ${printable(title)}`,
    author && `Author: ${printable(author)}`,
    headingOf(document),
    ...drawGrid(puzzle, { answer }).split('\n'),
  ];
  const details = Object.entries({ code, title }).flatMap(([name, value]) =>
    value ? new URLSearchParams({ [name]: printable(value) }).toString() : [],
  );
  return [
    ...asides.flatMap((line) => (line ? ASIDE + line : [])),
    [writeLink(puzzle), ...details].join('&'),
  ].join('\n');
}

export function writeText(document: PuzzleDocument): string {
  const { puzzle, title, author, marks, answer } = document;
  if (ABOUT[puzzle.genre].codecs.text.cannotDraw?.(puzzle)) return writeUndrawn(document);
  return [
    title && `Title: ${printable(title)}`,
    author && `Author: ${printable(author)}`,
    headingOf(document),
    ABOUT[puzzle.genre].codecs.text.showsTypedGrid ? writeGrid(puzzle) : drawGrid(puzzle),
    hasMarks(marks) && `\nMarks\n${drawGrid(puzzle, { marks })}`,
    answer && `\nAnswer\n${drawGrid(puzzle, { answer })}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** What the marks of an unfinished grid mean. */
export function legendOf(puzzle: Puzzle): string {
  const [{ words = SHADED_WORDS }] = layersOf(puzzle);
  return (
    ABOUT[puzzle.genre].codecs.text.legend ?? `# is ${words.shaded}, o is ${words.unshaded}, and . is open.`
  );
}
