// A setter's changes to a puzzle. Each gives a new puzzle that is still well formed.
import { ABOUT } from '../genres/catalogue.ts';
import { type Direction, gridOf, NONE, type Size } from '../grid/grid.ts';
import { type Clue, type GenreName, type Puzzle, puzzleOf } from '../grid/puzzle.ts';
import { regionsOf, wallsBetween } from '../grid/regions.ts';
import type { Spot } from './sheet.ts';

/** A number, `null` for `?`, or nothing. */
type Entry = number | null | undefined;

export function emptyPuzzle(genre: GenreName, size: Size): Puzzle {
  const { layers, variants } = ABOUT[genre];
  const totals = (count: number): null[] => Array<null>(layers.includes('totals') ? count : 0).fill(null);
  return puzzleOf(genre, size, {
    rowTotals: totals(size.height),
    columnTotals: totals(size.width),
    // Where one of two rules must hold, the variant is the one that generated puzzles use.
    variants: variants.filter(({ otherwise }) => otherwise).map(({ name }) => name),
  });
}

/** Keeps what still fits, counted from the top left corner. */
export function resized(puzzle: Puzzle, size: Size): Puzzle {
  const from = gridOf(puzzle);
  const to = gridOf(size);
  const moved = (cell: number): number => to.cellAt(from.row(cell), from.column(cell));
  const walls = puzzle.walls.map((edge) => {
    const [first, second] = from.ends.subarray(2 * edge, 2 * edge + 2);
    const direction = from.neighbours.subarray(4 * first, 4 * first + 4).indexOf(second);
    return moved(first) === NONE ? NONE : to.edge(moved(first), direction);
  });
  const empty = emptyPuzzle(puzzle.genre, size);
  return {
    ...empty,
    clues: puzzle.clues
      .map((clue) => ({ ...clue, cell: moved(clue.cell) }))
      .filter(({ cell }) => cell !== NONE),
    walls: walls.filter((edge) => edge !== NONE),
    rowTotals: empty.rowTotals.map((_, row) => puzzle.rowTotals[row] ?? null),
    columnTotals: empty.columnTotals.map((_, column) => puzzle.columnTotals[column] ?? null),
    variants: puzzle.variants,
  };
}

function clueIn(puzzle: Puzzle, { row, column }: Spot): Clue | undefined {
  const cell = gridOf(puzzle).cellAt(row, column);
  return puzzle.clues.find((clue) => clue.cell === cell);
}

function withClue(puzzle: Puzzle, spot: Spot, content?: Omit<Clue, 'cell'>): Puzzle {
  const cell = gridOf(puzzle).cellAt(spot.row, spot.column);
  const others = puzzle.clues.filter((clue) => clue.cell !== cell);
  const clues = content ? [...others, { ...content, cell }].sort((a, b) => a.cell - b.cell) : others;
  return { ...puzzle, clues };
}

/** Writes a clue or a total. A new arrow points up. */
export function withEntry(puzzle: Puzzle, spot: Spot, entry: Entry): Puzzle {
  const { layers } = ABOUT[puzzle.genre];
  if (spot.column === puzzle.width)
    return { ...puzzle, rowTotals: puzzle.rowTotals.with(spot.row, entry ?? null) };
  if (spot.row === puzzle.height) {
    return { ...puzzle, columnTotals: puzzle.columnTotals.with(spot.column, entry ?? null) };
  }
  if (entry === undefined) return withClue(puzzle, spot);
  if (layers.includes('numbers')) return withClue(puzzle, spot, { value: entry });
  if (!layers.includes('arrows')) return puzzle;
  if (entry === null) return withClue(puzzle, spot, { value: null });
  return withClue(puzzle, spot, { value: entry, arrow: clueIn(puzzle, spot)?.arrow ?? 'up' });
}

/** With `continues`, the digit follows the number that is there, if a clue could be that large. */
export function withDigit(puzzle: Puzzle, spot: Spot, digit: number, continues: boolean): Puzzle {
  const { width, height, rowTotals, columnTotals } = puzzle;
  const total = spot.column === width ? rowTotals[spot.row] : columnTotals[spot.column];
  const present = spot.column === width || spot.row === height ? total : clueIn(puzzle, spot)?.value;
  const longer = 10 * (present ?? 0) + digit;
  return withEntry(puzzle, spot, continues && longer < width + height ? longer : digit);
}

export function withArrow(puzzle: Puzzle, spot: Spot, arrow: Direction): Puzzle {
  return withClue(puzzle, spot, { value: clueIn(puzzle, spot)?.value ?? 0, arrow });
}

export function withWallToggled(puzzle: Puzzle, edge: number): Puzzle {
  if (edge === NONE) return puzzle;
  const others = puzzle.walls.filter((wall) => wall !== edge);
  const walls = others.length < puzzle.walls.length ? others : [...others, edge].sort((a, b) => a - b);
  return { ...puzzle, walls };
}

/** Walls the cells off as one region, or with `extend` adds them to the region of the first. */
export function withRegion(puzzle: Puzzle, cells: readonly number[], extend: boolean): Puzzle {
  const grid = gridOf(puzzle);
  const regions = regionsOf(grid, puzzle.walls);
  const inside = new Set(extend ? [...regions.cells[regions.regionOf[cells[0]]], ...cells] : cells);
  const outline = wallsBetween(
    grid,
    Array.from({ length: grid.cellCount }, (_, cell) => inside.has(cell)),
  );
  const untouched = puzzle.walls.filter(
    (edge) => !grid.ends.subarray(2 * edge, 2 * edge + 2).some((cell) => inside.has(cell)),
  );
  return { ...puzzle, walls: [...untouched, ...outline].sort((a, b) => a - b) };
}

export function withVariant(puzzle: Puzzle, name: string, applies: boolean): Puzzle {
  const others = puzzle.variants.filter((variant) => variant !== name);
  return { ...puzzle, variants: applies ? [...others, name] : others };
}
