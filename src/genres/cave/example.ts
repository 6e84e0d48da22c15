import { puzzleOf } from '../../grid/puzzle.ts';
import type { Example } from '../examples.ts';

export const example: Example = {
  puzzle: puzzleOf(
    'cave',
    { width: 5, height: 4 },
    {
      clues: [
        { cell: 0, value: 4 },
        { cell: 7, value: 5 },
        { cell: 8, value: 4 },
        { cell: 11, value: 5 },
        { cell: 15, value: 7 },
      ],
    },
  ),
  answer: { shaded: [1, 3, 4, 6, 9, 14, 19], lines: [] },
};
