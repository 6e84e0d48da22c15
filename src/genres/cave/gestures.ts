import { cellsExcept } from '../../grid/complement.ts';
import type { Gestures } from '../gestures.ts';

export const gestures: Gestures = {
  // Many players mark only the inside.
  impliedAnswer: (puzzle, { unshaded }) => ({
    shaded: cellsExcept(puzzle, [...unshaded, ...puzzle.clues.map(({ cell }) => cell)]),
    lines: [],
  }),
};
