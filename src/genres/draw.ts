import { gridOf } from '../geometry/grid.ts';
import type { Plan } from '../geometry/plan.ts';
import type { Answer, ClueRef, Marks, Puzzle } from '../puzzle/puzzle.ts';
import { NO_MARKS, answerAsMarks } from '../puzzle/marks.ts';
import { cellFills, rings } from '../scene/cells.ts';
import { labels } from '../scene/clues.ts';
import type { Path, Scene } from '../scene/scene.ts';
import { penFor, type View } from '../scene/view.ts';
import { playOf } from './loaded.ts';

/** Room around the grid for the outer half of its frame. */
const EDGE = 0.1;

export interface DrawOptions {
  /** Drawn in its finished form, in place of `marks`. */
  readonly answer?: Answer;
  readonly marks?: Marks;
  /** Cells with a coloured ground. Shading covers it. */
  readonly highlight?: readonly number[];
  /** Cells with a ring, which shows on shading too. */
  readonly ringed?: readonly number[];
  /** Clues and totals to grey out. */
  readonly dimmed?: readonly ClueRef[];
  /** Adds column letters and row numbers. */
  readonly labels?: boolean;
  /** For small print: the thinnest line and the smallest label that will do, in cells. */
  readonly least?: { readonly line: number; readonly text: number };
}

/** An outline is drawn well inside its cell, where it is not taken for a wall. */
function cellShapes(plan: Plan, cells: readonly number[], paint: Pick<Path, 'fill' | 'stroke'>): Path[] {
  const share = paint.stroke ? 0.65 : 1;
  const runs = cells.map((cell) => {
    const centre = plan.centre(cell);
    const corners = plan.sides(cell).flatMap(({ points }) => points.slice(1));
    return corners.flatMap((corner) =>
      corner.map((value, axis) => centre[axis] + share * (value - centre[axis])),
    );
  });
  return runs.length > 0 ? [{ kind: 'path', runs, closed: true, ...paint }] : [];
}

/** The one picture of a puzzle that every output shows. Cell (row, column) has its corner at x = column, y = row. */
export function drawPuzzle(puzzle: Puzzle, options: DrawOptions = {}): Scene {
  const { answer, marks = NO_MARKS, highlight = [], ringed = [], dimmed = [], least } = options;
  const view: View = {
    puzzle,
    grid: gridOf(puzzle),
    marks: answer ? answerAsMarks(answer) : marks,
    solved: answer !== undefined,
    dimmed,
    pen: penFor(least?.line ?? 0),
  };
  const { drawing } = playOf(puzzle.genre);
  const { ground, figure } = drawing;
  const plan = drawing.plan?.(puzzle);
  const hasLabels = options.labels && (drawing.hasLabels?.(puzzle) ?? true);
  const before = hasLabels ? 1 : EDGE;
  return {
    x: -before,
    y: -before,
    width: before + puzzle.width + (puzzle.rowTotals.length > 0 ? 1 : EDGE),
    height: before + puzzle.height + (puzzle.columnTotals.length > 0 ? 1 : EDGE),
    shapes: [
      ...(ground?.(view) ?? []),
      ...(plan
        ? cellShapes(plan, highlight, { fill: 'highlight' })
        : cellFills(view.grid, highlight, 'highlight')),
      ...figure(view),
      ...(plan
        ? cellShapes(plan, ringed, { stroke: { role: 'accent', width: view.pen.thick, cap: 'round' } })
        : rings(view, ringed)),
      ...(hasLabels ? labels(view, least?.text) : []),
    ],
  };
}
