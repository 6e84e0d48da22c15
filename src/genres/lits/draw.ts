import type { Grid } from '../../grid/grid.ts';
import { regionsOf } from '../../grid/regions.ts';
import { cellFills, centreOf, dots } from '../../scene/cells.ts';
import { CLUE_SIZE } from '../../scene/clues.ts';
import { frame, gridLines, walls } from '../../scene/lines.ts';
import type { Shape } from '../../scene/scene.ts';
import { centredText } from '../../scene/shapes.ts';
import type { Drawing, View } from '../../scene/view.ts';

/** The letter of four cells, placed on the branch of a T or on a bend. Nothing if they make no shape. */
function letterOn(grid: Grid, cells: readonly number[]): Shape[] {
  const touching = cells.map((cell) => grid.touching(cell).filter((other) => cells.includes(other)));
  if (cells.length !== 4 || touching.flat().length !== 6) return [];
  const branch = cells.filter((_, index) => touching[index].length === 3);
  const bends = cells.filter(
    (cell, index) => touching[index].length === 2 && touching[index][0] + touching[index][1] !== 2 * cell,
  );
  const letter = branch.length > 0 ? 'T' : 'ILS'[bends.length];
  return [centredText(letter, ...centreOf(grid, branch[0] ?? bends[0] ?? cells[1]), CLUE_SIZE)];
}

function letters({ grid, puzzle, marks }: View): Shape[] {
  const shaded = new Set(marks.shaded);
  return regionsOf(grid, puzzle.walls).cells.flatMap((region) =>
    letterOn(
      grid,
      region.filter((cell) => shaded.has(cell)),
    ),
  );
}

export const drawing: Drawing = {
  figure: (view) => [
    ...cellFills(view.grid, view.marks.shaded, 'tint'),
    ...gridLines(view),
    ...walls(view),
    frame(view),
    ...dots(view),
    ...(view.solved ? letters(view) : []),
  ],
};
