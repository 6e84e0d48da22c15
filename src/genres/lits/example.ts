import { puzzleOf } from '../../grid/puzzle.ts';
import type { Example } from '../examples.ts';

export const example: Example = {
  puzzle: puzzleOf(
    'lits',
    { width: 5, height: 5 },
    { walls: [4, 5, 6, 8, 9, 11, 12, 13, 14, 17, 21, 23, 24, 27, 29, 33, 35, 37] },
  ),
  answer: { shaded: [0, 1, 2, 3, 8, 9, 11, 12, 13, 16, 18, 20, 21, 22, 23, 24], lines: [] },
};
