import { puzzleOf } from '../../grid/puzzle.ts';
import type { Example } from '../examples.ts';

export const example: Example = {
  puzzle: puzzleOf(
    'yajilin',
    { width: 5, height: 5 },
    {
      clues: [
        { cell: 9, value: 1, arrow: 'down' },
        { cell: 13, value: 0, arrow: 'left' },
        { cell: 20, value: 2, arrow: 'up' },
      ],
    },
  ),
  answer: {
    shaded: [0, 4, 14, 15],
    lines: [1, 2, 4, 6, 8, 14, 15, 17, 18, 19, 21, 23, 25, 27, 31, 32, 36, 39],
  },
};
