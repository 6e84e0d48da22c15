import { gridOf, NONE } from '../../grid/grid.ts';
import type { Puzzle } from '../../grid/puzzle.ts';
import { regionsOf } from '../../grid/regions.ts';
import type { Gestures } from '../gestures.ts';
import { ONE_LEVEL } from './about.ts';

/** The cells that must be wet if `source` is. */
function flood(puzzle: Puzzle, tank: readonly number[], source: number): number[] {
  const grid = gridOf(puzzle);
  const lowEnough = (cell: number): boolean => grid.row(cell) >= grid.row(source);
  if (puzzle.variants.includes(ONE_LEVEL)) return tank.filter(lowEnough);
  const walls = new Set(puzzle.walls);
  const wet = new Set([source]);
  for (const cell of wet) {
    for (let direction = 0; direction < 4; direction++) {
      const next = grid.neighbour(cell, direction);
      if (next !== NONE && lowEnough(next) && !walls.has(grid.edge(cell, direction))) wet.add(next);
    }
  }
  return [...wet];
}

function level(puzzle: Puzzle, cell: number, wet: boolean): number[] {
  const { cells, regionOf } = regionsOf(gridOf(puzzle), puzzle.walls);
  const tank = cells[regionOf[cell]];
  return wet ? flood(puzzle, tank, cell) : tank.filter((other) => flood(puzzle, tank, other).includes(cell));
}

export const gestures: Gestures = { fill: { label: 'Fill to level', cells: level } };
