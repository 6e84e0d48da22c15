// The loop that a player may draw. Answers hold only the shading, so this turns each into the other.
import type { Sketch } from '../../controls/controls.ts';
import { borderAt, cornersOf, sidesOf } from '../../geometry/borders.ts';
import { gridOf, LEFT, NONE } from '../../geometry/grid.ts';
import { endsOf } from '../../geometry/tiling.ts';
import { NO_MARKS } from '../../puzzle/marks.ts';
import type { Answer, Marks, Puzzle } from '../../puzzle/puzzle.ts';

/** The cells on the two sides of each border. `NONE` stands for all that lies off the grid. */
function sidesOfBorders(puzzle: Puzzle): [number, number][] {
  const grid = gridOf(puzzle);
  return Array.from({ length: cornersOf(puzzle).edgeCount }, (_, border) => {
    const [first, second = NONE] = sidesOf(grid, border).map(({ cell }) => cell);
    return [first, second];
  });
}

/** The borders between the inside and the outside. */
export function loopAround(puzzle: Puzzle, { shaded }: Answer): number[] {
  const outside = new Set([NONE, ...shaded]);
  return sidesOfBorders(puzzle).flatMap(([a, b], border) =>
    outside.has(a) === outside.has(b) ? [] : [border],
  );
}

/** The loop never branches, so where two lines meet, the corner's other borders have none. */
function passedBy(puzzle: Puzzle, lines: readonly number[]): number[] {
  const corners = cornersOf(puzzle);
  const ends = lines.flatMap((line) => endsOf(corners, line));
  return ends
    .filter((corner, index) => ends.indexOf(corner) < index)
    .flatMap((corner) => [...corners.edges.subarray(4 * corner, 4 * corner + 4)])
    .filter((border) => border !== NONE && !lines.includes(border));
}

/** A line has the inside on one side and the outside on the other, and a cross has the same on both. */
function sidesShown(puzzle: Puzzle, marks: Marks): Marks {
  const { borders = [], borderCrosses = [] } = marks;
  const sides = sidesOfBorders(puzzle);
  const across = new Map<number, { cell: number; isLine: boolean }[]>();
  for (const border of [...borders, ...borderCrosses, ...passedBy(puzzle, borders)]) {
    const isLine = borders.includes(border);
    for (const [from, cell] of [sides[border], sides[border].toReversed()])
      across.set(from, [...(across.get(from) ?? []), { cell, isLine }]);
  }

  const isOutside = new Map<number, boolean>();
  for (const cell of [NONE, ...marks.shaded]) isOutside.set(cell, true);
  for (const cell of [...marks.unshaded, ...puzzle.clues.map((clue) => clue.cell)])
    isOutside.set(cell, false);
  const written = isOutside.size;
  for (const [from, outside] of isOutside) {
    for (const { cell, isLine } of across.get(from) ?? [])
      if (!isOutside.has(cell)) isOutside.set(cell, outside !== isLine);
  }
  const shown = [...isOutside.keys()].slice(written).sort((a, b) => a - b);
  return {
    ...NO_MARKS,
    shaded: shown.filter((cell) => isOutside.get(cell)),
    unshaded: shown.filter((cell) => !isOutside.get(cell)),
  };
}

/** The cells outside some lines, if these close. */
export function outsideOf(puzzle: Puzzle, lines: readonly number[]): number[] | undefined {
  const { width, height } = puzzle;
  const drawn = new Set(lines);
  const shaded: number[] = [];
  for (let row = 0; row < height; row++) {
    let isInside = false;
    for (let cell = row * width; cell < (row + 1) * width; cell++) {
      if (drawn.has(borderAt(puzzle, cell, LEFT))) isInside = !isInside;
      if (!isInside) shaded.push(cell);
    }
  }
  const closes = lines.length > 0 && loopAround(puzzle, { shaded, lines: [] }).join() === lines.join();
  return closes ? shaded : undefined;
}

export const LOOP: Sketch = {
  rule: 'The loop runs wherever an inside cell meets an outside cell or the edge of the grid.',
  of: (puzzle, answer) => ({ borders: loopAround(puzzle, answer) }),
  shows: sidesShown,
};
