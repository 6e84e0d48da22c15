import type { Grid } from '../../geometry/grid.ts';
import { cellFills, centreOf, dots } from '../../scene/cells.ts';
import { CLUE_SIZE } from '../../scene/clues.ts';
import { frame, gridLines, walls } from '../../scene/lines.ts';
import type { Shape } from '../../scene/scene.ts';
import { centredText } from '../../scene/shapes.ts';
import type { Drawing, View } from '../../scene/view.ts';
import { Board } from '../../checks/board.ts';
import { piecesOf } from './letters.ts';
import type { Play } from '../genre.ts';
import { check } from './check.ts';
import { shadingControls } from '../../controls/shading.ts';
import { WALL_TOOL } from '../../controls/edit-tools.ts';

/** Where a shape's letter stands: on the branch of a T, on a bend, or near the middle of an I. */
function heartOf(grid: Grid, cells: readonly number[]): number {
  const sides = cells.map((cell) => grid.touching(cell).filter((other) => cells.includes(other)));
  const bends = (cell: number, at: number): boolean =>
    sides[at].length > 1 && sides[at][0] + sides[at][1] !== 2 * cell;
  return cells.find((_, at) => sides[at].length === 3) ?? cells.find(bends) ?? cells[1];
}

function letters({ grid, puzzle, marks }: View): Shape[] {
  return piecesOf(new Board(puzzle, marks)).flatMap(({ cells, letter }) => {
    if (!letter) return [];
    const heart = heartOf(
      grid,
      cells.toSorted((a, b) => a - b),
    );
    return [centredText(letter, ...centreOf(grid, heart), CLUE_SIZE)];
  });
}

const drawing: Drawing = {
  figure: (view) => [
    ...cellFills(view.grid, view.marks.shaded, 'tint'),
    ...gridLines(view),
    ...walls(view),
    frame(view),
    ...dots(view),
    ...(view.solved ? letters(view) : []),
  ],
};

export const play: Play = {
  check,
  drawing,
  controls: shadingControls({ noNumbers: true }),
  editTools: [WALL_TOOL],
};
