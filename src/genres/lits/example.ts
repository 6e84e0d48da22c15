import { puzzleOf } from '../../grid/puzzle.ts';
import type { Example } from '../examples.ts';

export const example: Example = {
  puzzle: puzzleOf('lits', { width: 5, height: 4 }, { walls: [3, 10, 16, 17, 18, 19, 24, 25, 26, 27, 28] }),
  answer: { shaded: [0, 1, 2, 3, 6, 10, 11, 12, 14, 17, 18, 19], lines: [] },
};
