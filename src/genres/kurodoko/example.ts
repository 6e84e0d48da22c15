import { puzzleOf } from '../../grid/puzzle.ts';
import type { Example } from '../examples.ts';

export const example: Example = {
  puzzle: puzzleOf(
    'kurodoko',
    { width: 5, height: 5 },
    {
      clues: [
        { cell: 2, value: 4 },
        { cell: 6, value: 5 },
        { cell: 9, value: 3 },
        { cell: 15, value: 6 },
        { cell: 18, value: 9 },
        { cell: 22, value: 5 },
      ],
    },
  ),
  answer: { shaded: [0, 7, 10, 14, 21], lines: [] },
};
