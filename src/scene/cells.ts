import type { Grid } from '../geometry/grid.ts';
import type { Role, Shape } from './scene.ts';
import { corners } from './shapes.ts';
import type { View } from './view.ts';

export function centreOf(grid: Grid, cell: number): [x: number, y: number] {
  return [grid.column(cell) + 0.5, grid.row(cell) + 0.5];
}

/** One path for all the cells, so that no seam shows between them. */
export function cellFills(grid: Grid, cells: readonly number[], fill: Role): Shape[] {
  const filled = new Set(cells);
  const runs: number[][] = [];
  for (const cell of filled) {
    const x = grid.column(cell);
    if (x > 0 && filled.has(cell - 1)) continue;
    let width = 1;
    while (x + width < grid.width && filled.has(cell + width)) width++;
    runs.push(corners({ x, y: grid.row(cell), width, height: 1 }));
  }
  return runs.length > 0 ? [{ kind: 'path', runs, closed: true, fill }] : [];
}

/** A dot in each cell known to be unshaded, unless a clue or a line already says so. */
export function dots({ grid, puzzle, marks }: View): Shape[] {
  const taken = new Set([
    ...puzzle.clues.map(({ cell }) => cell),
    ...marks.lines.flatMap((edge) => [grid.ends[2 * edge], grid.ends[2 * edge + 1]]),
  ]);
  return marks.unshaded
    .filter((cell) => !taken.has(cell))
    .map((cell) => {
      const [x, y] = centreOf(grid, cell);
      return { kind: 'circle', x, y, radius: 0.1, fill: 'mark' };
    });
}

export function rings({ grid, pen }: View, cells: readonly number[]): Shape[] {
  const inset = 0.09;
  const side = 1 - 2 * inset;
  const runs = cells.map((cell) =>
    corners({ x: grid.column(cell) + inset, y: grid.row(cell) + inset, width: side, height: side }),
  );
  const stroke = { role: 'accent', width: pen.medium, cap: 'round' } as const;
  return runs.length > 0 ? [{ kind: 'path', runs, closed: true, stroke }] : [];
}
