import { cellFills, dots } from '../../scene/cells.ts';
import { arrowClues } from '../../scene/clues.ts';
import { frame, gridLines, linesAndCrosses } from '../../scene/lines.ts';
import type { Drawing } from '../../scene/view.ts';

export const drawing: Drawing = {
  ground: ({ grid, puzzle }) =>
    cellFills(
      grid,
      puzzle.clues.map(({ cell }) => cell),
      'block',
    ),
  figure: (view) => [
    ...cellFills(view.grid, view.marks.shaded, 'shade'),
    ...gridLines(view),
    frame(view, view.pen.medium),
    ...dots(view),
    ...linesAndCrosses(view),
    ...arrowClues(view),
  ],
};
