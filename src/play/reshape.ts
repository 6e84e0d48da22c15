// A draft's puzzle in another size or genre.
import { validatePuzzle } from '../api/validate.ts';
import { PencilpressError } from '../base/errors.ts';
import { resized } from '../controls/edits.ts';
import { ABOUT, emptyPuzzle } from '../genres/catalogue.ts';
import type { GenreName, Puzzle } from '../puzzle/puzzle.ts';

export type Shape = Partial<Pick<Puzzle, 'genre' | 'width' | 'height'>>;

function isWellFormed(puzzle: Puzzle): boolean {
  try {
    validatePuzzle(puzzle);
    return true;
  } catch (error) {
    if (error instanceof PencilpressError) return false;
    throw error;
  }
}

/** Keeps each part that the other genre can hold as it is. */
function inGenre(puzzle: Puzzle, genre: GenreName): Puzzle {
  if (genre === puzzle.genre) return puzzle;
  return ABOUT[genre].parts.reduce(
    (kept, { fields }) => {
      const tried = { ...kept, ...Object.fromEntries(fields.map((field) => [field, puzzle[field]])) };
      return isWellFormed(tried) ? tried : kept;
    },
    emptyPuzzle(genre, puzzle),
  );
}

/** How much is printed, of each kind. */
function amountsOf({ clues, walls, holes = [], rowTotals, columnTotals }: Puzzle): number[] {
  const totals = [...rowTotals, ...columnTotals].filter((total) => total !== null);
  return [clues.length, walls.length, holes.length, totals.length];
}

export function isBlank(puzzle: Puzzle): boolean {
  return amountsOf(puzzle).every((amount) => amount === 0);
}

/** A blank square stays square when only its width is given. */
export function reshaped(puzzle: Puzzle, shape: Shape): Puzzle {
  const { genre = puzzle.genre, width = puzzle.width } = shape;
  const staysSquare = puzzle.width === puzzle.height && isBlank(puzzle);
  const { height = staysSquare ? width : puzzle.height } = shape;
  return inGenre(resized(puzzle, { width, height }), genre);
}

export function hasLost(before: Puzzle, after: Puzzle): boolean {
  const left = amountsOf(after);
  return amountsOf(before).some((amount, kind) => left[kind] < amount);
}
