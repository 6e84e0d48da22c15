import { puzzleOf } from '../../grid/puzzle.ts';
import type { Example } from '../examples.ts';

export const example: Example = {
  puzzle: puzzleOf(
    'cave',
    { width: 5, height: 5 },
    {
      clues: [
        { cell: 0, value: 7 },
        { cell: 6, value: 4 },
        { cell: 12, value: 5 },
        { cell: 14, value: 4 },
        { cell: 17, value: 3 },
        { cell: 21, value: 2 },
      ],
    },
  ),
  answer: { shaded: [7, 8, 13, 15, 16, 18, 20, 23, 24], lines: [] },
};
