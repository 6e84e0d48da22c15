import { puzzleOf } from '../../grid/puzzle.ts';
import type { Example } from '../examples.ts';
import { ONE_LEVEL } from './about.ts';

export const example: Example = {
  puzzle: puzzleOf(
    'aquarium',
    { width: 5, height: 5 },
    {
      walls: [0, 2, 4, 6, 8, 9, 11, 12, 13, 15, 16, 17, 19, 26, 28, 29, 32, 33],
      rowTotals: [2, 4, 2, 1, 3],
      columnTotals: [1, 3, 3, 2, 3],
      variants: [ONE_LEVEL],
    },
  ),
  answer: { shaded: [1, 2, 6, 7, 8, 9, 12, 13, 19, 20, 21, 24], lines: [] },
};
