// A setter's changes to a puzzle. Each gives a new puzzle that is still well formed.
import { gridOf, NONE, type Size } from '../geometry/grid.ts';
import type { Clue, Puzzle } from '../puzzle/puzzle.ts';
import { regionsOf, wallsBetween } from '../geometry/regions.ts';
import type { Spot } from './sheet.ts';

/** Keeps what still fits, counted from the top left corner. Regions keep their shapes: new cells are walled off. */
export function resized(puzzle: Puzzle, size: Size): Puzzle {
  const from = gridOf(puzzle);
  const to = gridOf(size);
  const moved = (cell: number): number => to.cellAt(from.row(cell), from.column(cell));
  const walls = puzzle.walls.map((edge) => {
    const [first, second] = from.ends.subarray(2 * edge, 2 * edge + 2);
    const direction = from.neighbours.subarray(4 * first, 4 * first + 4).indexOf(second);
    return moved(first) === NONE ? NONE : to.edge(moved(first), direction);
  });
  const isOld = (cell: number): boolean => from.cellAt(to.row(cell), to.column(cell)) !== NONE;
  if (walls.length > 0) {
    const ages = Array.from({ length: to.cellCount }, (_, cell) => isOld(cell));
    walls.push(...wallsBetween(to, ages));
  }
  const totals = (old: Puzzle['rowTotals'], length: number): (number | null)[] =>
    old.length === 0 ? [] : Array.from({ length }, (_, line) => old[line] ?? null);
  const holes = (puzzle.holes ?? []).map(moved).filter((cell) => cell !== NONE);
  return {
    genre: puzzle.genre,
    width: size.width,
    height: size.height,
    clues: puzzle.clues
      .map((clue) => ({ ...clue, cell: moved(clue.cell) }))
      .filter(({ cell }) => cell !== NONE),
    walls: walls.filter((edge) => edge !== NONE).sort((a, b) => a - b),
    rowTotals: totals(puzzle.rowTotals, size.height),
    columnTotals: totals(puzzle.columnTotals, size.width),
    variants: puzzle.variants,
    ...(holes.length > 0 && { holes }),
  };
}

export function clueIn(puzzle: Puzzle, { row, column }: Spot): Clue | undefined {
  const cell = gridOf(puzzle).cellAt(row, column);
  return puzzle.clues.find((clue) => clue.cell === cell);
}

export function withClue(puzzle: Puzzle, spot: Spot, content?: Omit<Clue, 'cell'>): Puzzle {
  const cell = gridOf(puzzle).cellAt(spot.row, spot.column);
  const others = puzzle.clues.filter((clue) => clue.cell !== cell);
  const clues = content ? [...others, { ...content, cell }].sort((a, b) => a.cell - b.cell) : others;
  return { ...puzzle, clues };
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
