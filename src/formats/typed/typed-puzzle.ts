import { validatePuzzle, validateSize } from '../../api/validate.ts';
import { PencilpressError } from '../../base/errors.ts';
import { quoted } from '../../base/wording.ts';
import type { About } from '../../genres/about.ts';
import type { FoundGenre } from '../../genres/lookup.ts';
import type { Size } from '../../grid/grid.ts';
import { type Marks, NO_MARKS, type Puzzle } from '../../grid/puzzle.ts';
import { defined, type PuzzleDocument } from '../document.ts';
import type { Line } from '../lines.ts';
import { writeLink } from '../link.ts';
import { refuse } from '../refusal.ts';
import { hasMarks } from '../rows.ts';
import { readClueGrid } from './clue-grid.ts';
import { isFramed, readFramedGrid } from './framed-grid.ts';
import { type Heading, variantsIn } from './heading.ts';
import { readRegionGrid } from './region-grid.ts';
import { normalized, PLACEHOLDER, splitCells } from './table.ts';

/** A further drawing of the same grid, under the word "Answer" or "Marks". */
export interface Section {
  readonly kind: 'answer' | 'marks';
  readonly rows: Line[];
}

/** The lines of one typed puzzle. Blank lines are left out, and show as gaps in the numbering. */
export interface TypedPuzzle {
  readonly line: number;
  readonly heading: Heading;
  readonly rows: Line[];
  readonly sections: Section[];
}

export function genreOf(heading: Heading, given?: About): FoundGenre | undefined {
  return heading.genre ?? (given ? { about: given } : heading.mentioned);
}

function readGrid(rows: readonly Line[], about: About, stated?: Size): { puzzle: Puzzle; marks: Marks } {
  const lines = rows.map(({ number, text }) => ({ number, text: normalized(text) }));
  if (!about.layers.includes('walls')) return readClueGrid(lines, about, stated);
  return isFramed(lines)
    ? readFramedGrid(lines, about)
    : { puzzle: readRegionGrid(lines, about), marks: NO_MARKS };
}

/**
 * A spreadsheet pads every line to the grid's width. Where blank cells are also the empty ones, a padded
 * "rows columns" line or a spacer under the title looks just like a row.
 */
function withoutPadding(
  { heading, rows, line }: TypedPuzzle,
  { layers }: About,
): { rows: Line[]; stated: Heading['size'] } {
  const stated = heading.size;
  const table = splitCells(rows.map(({ text }) => text));
  const blanksAreCells = !layers.includes('walls') && !table.flat().some((cell) => PLACEHOLDER.test(cell));
  const top = blanksAreCells
    ? 0
    : Math.max(
        0,
        table.findIndex((cells) => cells.some(Boolean)),
      );
  const first = table[top];
  const [height, width] = first.slice(0, 2).map(Number);
  const totals = Number(layers.includes('totals'));
  const fitsRest = height === rows.length - top - 1 - totals && width === first.length - totals;
  if (!stated && fitsRest && first.length > 2 && !first.slice(2).some(Boolean)) {
    if (blanksAreCells && layers.includes('numbers')) {
      const advice = `For a size, write "${width}x${height}"; for a row, put "${width}x${height + 1}" above it.`;
      refuse(`The line may be the grid's size or its first row. ${advice}`, rows[0].number);
    }
    return { rows: rows.slice(top + 1), stated: { width, height, line: rows[top].number } };
  }
  if (blanksAreCells && line < rows[0].number && !first.some(Boolean) && rows.length > 1) {
    if (stated) return { rows: stated.height === rows.length - 1 ? rows.slice(1) : rows, stated };
    if (rows.length !== first.length) {
      const advice = `Write the size in the title, as in "${first.length}x${rows.length}".`;
      refuse(`The line may be a row without clues or a gap under the title. ${advice}`, rows[0].number);
    }
  }
  return { rows, stated };
}

/** A blank line may be a row without clues, or part two puzzles. Only a size or double spacing settles it. */
function refuseBlankLines(all: readonly Line[], { layers }: About): void {
  // A line of totals may stand apart.
  const rows = layers.includes('totals') ? all.slice(1, -1) : all;
  const beforeGaps = rows.filter(
    ({ number }, at) => at + 1 < rows.length && rows[at + 1].number > number + 1,
  );
  if (beforeGaps.length > 0 && beforeGaps.length < rows.length - 1) {
    refuse(
      'A blank line cuts the grid. Remove it, write out its empty cells, or give each puzzle a title.',
      beforeGaps[0].number + 1,
    );
  }
}

function checkSize({ width, height }: Size, stated: NonNullable<Heading['size']>, notes: string[]): void {
  if (width === stated.width && height === stated.height) return;
  const found = `${height} rows of ${width} cells`;
  if (width !== stated.height || height !== stated.width) {
    refuse(
      `The heading says ${stated.height} rows of ${stated.width} cells, but the grid has ${found}.`,
      stated.line,
    );
  }
  notes.push(`The heading has rows and columns the other way round. The grid has ${found}.`);
}

/** The puzzle stands without its answer, so one that cannot be read is only noted. */
function readSection(
  { kind, rows }: Section,
  puzzle: Puzzle,
  about: About,
  notes: string[],
): Marks | undefined {
  if (rows.length === 0) return undefined;
  try {
    const drawn = readGrid(rows, about, puzzle);
    if (writeLink({ ...drawn.puzzle, variants: puzzle.variants }) === writeLink(puzzle)) return drawn.marks;
  } catch (error) {
    if (!(error instanceof PencilpressError)) throw error;
  }
  notes.push(`The ${kind} grid at line ${rows[0].number} is not a drawing of this puzzle, and is left out.`);
  return undefined;
}

export function readTypedPuzzle(typed: TypedPuzzle, given?: About): PuzzleDocument {
  const { heading, sections } = typed;
  const { about, note } =
    genreOf(heading, given) ??
    refuse('The grid does not name its genre, so --genre is needed, or a first line such as "Cave".');
  const notes = note ? [note] : [];
  if (given && given !== about) notes.push(`The grid is read as ${about.title}, which its heading names.`);
  if (heading.size) validateSize(heading.size);

  const { rows, stated } = withoutPadding(typed, about);
  if (!stated && rows.length < 2) {
    refuse(
      `${quoted(rows[0].text.trim())} is not a puzzle link, and a grid has more than one row.`,
      rows[0].number,
    );
  }
  if (!stated) refuseBlankLines(rows, about);
  const drawn = readGrid(rows, about, stated);
  const puzzle = { ...drawn.puzzle, variants: variantsIn(heading, about.name, notes) };
  validatePuzzle(puzzle);
  if (stated) checkSize(puzzle, stated, notes);
  if (hasMarks(drawn.marks)) notes.push('What is drawn in the grid is read as marks, not as clues.');

  const found: Partial<Record<Section['kind'], Marks>> = { marks: drawn.marks };
  for (const section of sections) found[section.kind] = readSection(section, puzzle, about, notes);
  return defined({
    puzzle,
    title: heading.title || undefined,
    author: heading.author || undefined,
    answer: found.answer && { shaded: found.answer.shaded, lines: found.answer.lines },
    marks: hasMarks(found.marks) ? found.marks : undefined,
    difficulty: heading.difficulty,
    code: heading.code,
    notes: notes.length > 0 ? notes : undefined,
  });
}
