import { puzzleOf } from '../../grid/puzzle.ts';
import type { Example } from '../examples.ts';

export const example: Example = {
  puzzle: puzzleOf(
    'kurodoko',
    { width: 5, height: 4 },
    {
      clues: [
        { cell: 1, value: 6 },
        { cell: 6, value: 5 },
        { cell: 15, value: 4 },
        { cell: 18, value: 7 },
      ],
    },
  ),
  answer: { shaded: [0, 4, 7, 10, 19], lines: [] },
};
