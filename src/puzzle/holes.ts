import { refuseInput } from '../base/errors.ts';
import { gridOf } from '../geometry/grid.ts';
import { cellName } from '../geometry/names.ts';
import { regionsOf, wallsBetween } from '../geometry/regions.ts';
import { type Part, validatePlaces } from './parts.ts';
import type { Puzzle } from './puzzle.ts';

/** Cells that are no part of the board. It is listed after the clues. */
export const HOLES: Part = {
  fields: ['holes'],
  validate(puzzle) {
    if (puzzle.holes === undefined) return;
    validatePlaces(puzzle.holes, puzzle.width * puzzle.height, 'holes', 'cells');
    const holes = new Set(puzzle.holes);
    const clue = puzzle.clues.find(({ cell }) => holes.has(cell));
    if (clue) refuseInput(`${cellName(puzzle, clue.cell)} is a hole, so it cannot hold a clue.`);
  },
};

/** The field, which a puzzle without holes lacks. */
export function holesField(holes: readonly number[]): Pick<Puzzle, 'holes'> {
  return holes.length > 0 ? { holes } : {};
}

/** The puzzle's walls, and those that go without saying round its holes. */
export function wallsWithHoles(puzzle: Puzzle): readonly number[] {
  if (!puzzle.holes) return puzzle.walls;
  const grid = gridOf(puzzle);
  const isHole = new Uint8Array(grid.cellCount);
  for (const hole of puzzle.holes) isHole[hole] = 1;
  return [...new Set([...puzzle.walls, ...wallsBetween(grid, isHole)])];
}

/** The cells of each region, in reading order. A hole belongs to none. */
export function regionsAroundHoles(puzzle: Puzzle): number[][] {
  const holes = new Set(puzzle.holes);
  return regionsOf(gridOf(puzzle), wallsWithHoles(puzzle)).cells.filter(([first]) => !holes.has(first));
}
