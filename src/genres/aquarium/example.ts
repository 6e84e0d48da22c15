import { puzzleOf } from '../../grid/puzzle.ts';
import type { Example } from '../examples.ts';

export const example: Example = {
  puzzle: puzzleOf(
    'aquarium',
    { width: 5, height: 5 },
    {
      walls: [2, 3, 6, 9, 10, 13, 15, 16, 18, 23, 24, 25, 26, 27, 33, 36, 38],
      rowTotals: [0, 3, 0, 2, 4],
      columnTotals: [1, 2, 3, 2, 1],
      variants: ['one-level'],
    },
  ),
  answer: { shaded: [5, 6, 7, 17, 18, 21, 22, 23, 24], lines: [] },
};
