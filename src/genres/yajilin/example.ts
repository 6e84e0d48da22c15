import { puzzleOf } from '../../grid/puzzle.ts';
import type { Example } from '../examples.ts';

export const example: Example = {
  puzzle: puzzleOf(
    'yajilin',
    { width: 6, height: 5 },
    {
      clues: [
        { cell: 9, value: 1, arrow: 'left' },
        { cell: 22, value: 2, arrow: 'left' },
        { cell: 24, value: 1, arrow: 'right' },
      ],
    },
  ),
  answer: {
    shaded: [3, 7, 18, 21, 25],
    lines: [0, 1, 4, 10, 12, 13, 16, 22, 23, 24, 25, 27, 29, 30, 31, 33, 35, 36, 38, 42, 45, 48],
  },
};
