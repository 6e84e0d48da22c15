import { cellFills, dots } from '../../scene/cells.ts';
import { arrowClues } from '../../scene/clues.ts';
import { frame, gridLines, linesAndCrosses } from '../../scene/lines.ts';
import type { Drawing } from '../../scene/view.ts';
import type { Play } from '../genre.ts';
import { check } from './check.ts';
import { shadingControls } from '../../controls/shading.ts';
import { type EditTool, numberTool } from '../../controls/edit-tools.ts';
import { clueIn, withClue } from '../../controls/edits.ts';
import type { Spot } from '../../controls/sheet.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { cellsExcept } from '../../geometry/complement.ts';
import { DIRECTIONS, gridOf } from '../../geometry/grid.ts';
import { WORDS } from './about.ts';

const drawing: Drawing = {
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

const controls = shadingControls({
  dotted: WORDS.unshaded,
  lines: true,
  // Once the loop is drawn, the cells that it misses can only be shaded.
  impliedAnswer(puzzle, { lines }) {
    const { ends } = gridOf(puzzle);
    const onLoop = lines.flatMap((edge) => [ends[2 * edge], ends[2 * edge + 1]]);
    return { shaded: cellsExcept(puzzle, [...onLoop, ...puzzle.clues.map(({ cell }) => cell)]), lines };
  },
});

function withArrow(puzzle: Puzzle, spot: Spot, direction: number): Puzzle {
  return withClue(puzzle, spot, { value: clueIn(puzzle, spot)?.value ?? 0, arrow: DIRECTIONS[direction] });
}

const ARROW_TOOL: EditTool = {
  instructions: 'Drag from it, or press Shift and an arrow, to aim it.',
  keys: DIRECTIONS.map((name, direction) => ({
    key: '',
    direction,
    modifier: 'shift',
    icon: name,
    label: `Point ${name}`,
  })),
  key: (puzzle, { spot, direction, modifier }) =>
    modifier && direction !== undefined ? withArrow(puzzle, spot, direction) : undefined,
  drag(puzzle, [from, to]) {
    const grid = gridOf(puzzle);
    const direction = DIRECTIONS.findIndex((_, way) => grid.neighbour(from, way) === to);
    return direction < 0
      ? undefined
      : withArrow(puzzle, { row: grid.row(from), column: grid.column(from) }, direction);
  },
};

const numbers = numberTool({ extras: (old) => ({ arrow: old?.arrow ?? 'up' }) });

export const play: Play = { check, drawing, controls, editTools: [numbers, ARROW_TOOL] };
