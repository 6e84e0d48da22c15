import type { Direction, Size } from './grid.ts';

export type GenreName = 'kurodoko' | 'cave' | 'lits' | 'yajilin' | 'aquarium';

export interface Clue {
  readonly cell: number;
  /** `null` is `?`. */
  readonly value: number | null;
  readonly arrow?: Direction;
}

/**
 * What is printed on a puzzle, as plain data. Cells and edges are numbered as in `Grid`.
 * A layer that the genre does not use is empty.
 */
export interface Puzzle extends Size {
  readonly genre: GenreName;
  /** In rising order of cell. */
  readonly clues: readonly Clue[];
  /** The edges that carry a wall, in rising order. */
  readonly walls: readonly number[];
  /** One entry a row; `null` where the total is missing. */
  readonly rowTotals: readonly (number | null)[];
  readonly columnTotals: readonly (number | null)[];
  /** The optional rules that apply, by the names in the genre's `variants`. */
  readonly variants: readonly string[];
}

/** Each list is in rising order. */
export interface Answer {
  /** Shaded cells: also Cave's outside and Aquarium's water. */
  readonly shaded: readonly number[];
  /** Edges whose two cells a line joins. */
  readonly lines: readonly number[];
}

/** What a player has written so far. */
export interface Marks extends Answer {
  /** Cells known not to be shaded. */
  readonly unshaded: readonly number[];
  /** Edges known to carry no line. */
  readonly crosses: readonly number[];
}

export const NO_MARKS: Marks = { shaded: [], unshaded: [], lines: [], crosses: [] };

/** A puzzle with the given layers, and the others empty. */
export function puzzleOf(
  genre: GenreName,
  { width, height }: Size,
  layers: Partial<Omit<Puzzle, 'genre' | 'width' | 'height'>> = {},
): Puzzle {
  return {
    genre,
    width,
    height,
    clues: [],
    walls: [],
    rowTotals: [],
    columnTotals: [],
    variants: [],
    ...layers,
  };
}

/** One clue of any kind: a cell's number, a line's total, or a region, named by its first cell. */
export type ClueRef =
  | { readonly kind: 'cell'; readonly cell: number }
  | { readonly kind: 'row'; readonly row: number }
  | { readonly kind: 'column'; readonly column: number }
  | { readonly kind: 'region'; readonly cell: number };
