import { cellsExcept } from '../../grid/complement.ts';
import { gridOf } from '../../grid/grid.ts';
import type { Gestures } from '../gestures.ts';

export const gestures: Gestures = {
  // Once the loop is drawn, the cells that it misses can only be shaded.
  impliedAnswer(puzzle, { lines }) {
    const { ends } = gridOf(puzzle);
    const onLoop = lines.flatMap((edge) => [ends[2 * edge], ends[2 * edge + 1]]);
    return { shaded: cellsExcept(puzzle, [...onLoop, ...puzzle.clues.map(({ cell }) => cell)]), lines };
  },
};
