import { validatePuzzle } from '../../api/validate.ts';
import { PencilpressError } from '../../base/errors.ts';
import type { About } from '../../genres/about.ts';
import type { FoundGenre } from '../../genres/lookup.ts';
import { type Marks, NO_MARKS, type Puzzle } from '../../grid/puzzle.ts';
import { defined, type PuzzleDocument } from '../document.ts';
import type { Line } from '../lines.ts';
import { writeLink } from '../link.ts';
import { refuse } from '../refusal.ts';
import { hasMarks } from '../rows.ts';
import { readClueGrid } from './clue-grid.ts';
import { checkSize, extentOf } from './extent.ts';
import { isFramed, readFramedGrid } from './framed-grid.ts';
import { type Heading, type StatedSize, variantsIn } from './heading.ts';
import { readRegionGrid } from './region-grid.ts';
import { normalized } from './table.ts';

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

function readGrid(
  rows: readonly Line[],
  about: About,
  stated?: StatedSize,
): { puzzle: Puzzle; marks: Marks } {
  const lines = rows.map(({ number, text }) => ({ number, text: normalized(text) }));
  if (!about.layers.includes('walls')) return readClueGrid(lines, about, stated);
  return isFramed(lines)
    ? readFramedGrid(lines, about)
    : { puzzle: readRegionGrid(lines, about), marks: NO_MARKS };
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

  const { rows, stated } = extentOf(typed, about, notes);
  const drawn = readGrid(rows, about, stated);
  const puzzle = { ...drawn.puzzle, variants: variantsIn(heading, about.name, notes) };
  validatePuzzle(puzzle);
  if (stated) checkSize(puzzle, stated, notes);
  if (hasMarks(drawn.marks)) notes.push('What is drawn in the grid is read as marks, not as clues.');

  const found: Partial<Record<Section['kind'], Marks>> = { marks: drawn.marks };
  for (const section of sections) {
    found[section.kind] = readSection(section, puzzle, about, notes) ?? found[section.kind];
  }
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
