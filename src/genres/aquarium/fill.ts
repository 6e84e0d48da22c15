import { gridOf, NONE } from '../../geometry/grid.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { ONE_LEVEL } from './about.ts';

/** The cells that water joins to `source` when it stands as high as row `top`. */
function body(puzzle: Puzzle, source: number, top: number): number[] {
  const grid = gridOf(puzzle);
  const walls = new Set(puzzle.walls);
  const wet = new Set([source]);
  for (const cell of wet) {
    for (let direction = 0; direction < 4; direction++) {
      const next = grid.neighbour(cell, direction);
      if (next !== NONE && grid.row(next) >= top && !walls.has(grid.edge(cell, direction))) wet.add(next);
    }
  }
  return [...wet];
}

/** The cells that must be wet if `cell` is, or dry if it is. */
export function level(puzzle: Puzzle, cell: number, wet: boolean): number[] {
  const grid = gridOf(puzzle);
  const row = grid.row(cell);
  if (puzzle.variants.includes(ONE_LEVEL)) {
    return body(puzzle, cell, 0).filter((other) => (wet ? grid.row(other) >= row : grid.row(other) <= row));
  }
  if (wet) return body(puzzle, cell, row);
  const surface = (top: number): number[] =>
    body(puzzle, cell, top).filter((other) => grid.row(other) === top);
  return Array.from({ length: row + 1 }, (_, top) => surface(top)).flat();
}
