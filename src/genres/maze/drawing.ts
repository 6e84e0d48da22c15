import { gridOf, NONE } from '../../geometry/grid.ts';
import { middleOf, type Plan, planOf, type Side } from '../../geometry/plan.ts';
import { edgeBetween, endsOf } from '../../geometry/tiling.ts';
import { hasSquareCells, tilingOf } from '../../geometry/tilings.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { cellFills } from '../../scene/cells.ts';
import { type Segment, strokes } from '../../scene/lines.ts';
import type { Path, Shape } from '../../scene/scene.ts';
import type { Drawing, View } from '../../scene/view.ts';
import { closedEdges, endsIn, isLabelled } from './parts.ts';

const WALL = 0.085;
const OUTER_WALL = 0.15;
const ROUTE = 0.3;
const STAR_POINTS = 5;
/** For each so many cells of a maze's side, the patch round a sign reaches one cell further. */
const CELLS_A_PATCH = 45;

type Runs = Path['runs'];

interface Walls {
  readonly inner: Runs;
  readonly outer: Runs;
  /** The holes that the maze surrounds, such as a figure's eyes. */
  readonly enclosed: readonly number[];
}

/** On squares, sides that continue each other become one line, which keeps a large picture small. */
function runsOf(puzzle: Puzzle, sides: readonly Side[]): Runs {
  if (!hasSquareCells(puzzle)) return sides.map(({ points }) => points.flat());
  const segments = sides.map(
    ({ points: [from, to] }): Segment =>
      from[0] + from[1] < to[0] + to[1] ? [...from, ...to] : [...to, ...from],
  );
  return strokes(segments, { role: 'ink', width: WALL }).flatMap((shape) =>
    shape.kind === 'path' ? shape.runs : [],
  );
}

function enclosedHoles(puzzle: Puzzle): number[] {
  const grid = gridOf(puzzle);
  const { holes = [] } = puzzle;
  const enclosed = new Set(holes);
  const outside = holes.filter((hole) => grid.onBorder[hole]);
  for (const hole of outside) if (enclosed.delete(hole)) outside.push(...grid.touching(hole));
  return [...enclosed];
}

/** The outer wall is open beside the start and the finish. */
function wallsOf(puzzle: Puzzle): Walls {
  const [plan, tiling, closed] = [planOf(puzzle), tilingOf(puzzle), closedEdges(puzzle)];
  const holes = new Set(puzzle.holes);
  const [start, finish] = endsIn(puzzle);
  const [inner, outer]: Side[][] = [[], []];
  for (let cell = 0; cell < tiling.cellCount; cell++) {
    if (holes.has(cell)) continue;
    const rim: Side[] = [];
    for (const side of plan.sides(cell)) {
      const { neighbour } = side;
      if (neighbour === undefined || holes.has(neighbour)) rim.push(side);
      else if (neighbour > cell && closed[edgeBetween(tiling, cell, neighbour) ?? 0]) inner.push(side);
    }
    // The way in is the highest side, and the way out the lowest.
    rim.sort((a, b) => middleOf(a)[1] - middleOf(b)[1]);
    outer.push(...rim.slice(Number(cell === start), cell === finish ? -1 : undefined));
  }
  return { inner: runsOf(puzzle, inner), outer: runsOf(puzzle, outer), enclosed: enclosedHoles(puzzle) };
}

/** A drag redraws the maze many times. */
const knownWalls = new WeakMap<Puzzle, Walls>();

function walls({ puzzle, grid, pen }: View): Shape[] {
  const known = knownWalls.get(puzzle) ?? wallsOf(puzzle);
  knownWalls.set(puzzle, known);
  const cap = hasSquareCells(puzzle) ? 'square' : 'round';
  const lines = (runs: Runs, width: number): Shape[] =>
    runs.length > 0
      ? [{ kind: 'path', runs, stroke: { role: 'ink', width: Math.max(width, pen.thin), cap } }]
      : [];
  return [
    ...cellFills(grid, known.enclosed, 'muted'),
    ...lines(known.inner, WALL),
    ...lines(known.outer, OUTER_WALL),
  ];
}

/** Much wider than the walls, and when finished not black, so that it shows in a small answer. */
function route({ puzzle, marks, solved, pen }: View, plan: Plan): Shape[] {
  const tiling = tilingOf(puzzle);
  const runs = marks.lines.map((edge) => {
    const [from, to] = endsOf(tiling, edge);
    const gaps = puzzle.shape === 'rings' ? plan.sides(from).filter(({ neighbour }) => neighbour === to) : [];
    return [plan.centre(from), ...gaps.map(middleOf), plan.centre(to)].flat();
  });
  const width = Math.min(0.5, Math.max(ROUTE, pen.thick));
  return runs.length > 0
    ? [{ kind: 'path', runs, stroke: { role: solved ? 'accent' : 'line', width, cap: 'round' } }]
    : [];
}

function signs(puzzle: Puzzle, plan: Plan): Shape[] {
  const [[x, y], [starX, starY]] = endsIn(puzzle).map((cell) => plan.centre(cell));
  const star = Array.from({ length: 2 * STAR_POINTS }, (_, corner) => {
    const [radius, angle] = [corner % 2 ? 0.19 : 0.42, (Math.PI * corner) / STAR_POINTS];
    return [starX + radius * Math.sin(angle), starY + 0.03 - radius * Math.cos(angle)];
  });
  return [
    { kind: 'circle', x, y, radius: 0.28, fill: 'ink' },
    { kind: 'path', runs: [star.flat()], closed: true, fill: 'ink' },
  ];
}

/** In a large maze the signs are specks, so a patch round each catches the eye. */
function patches({ puzzle, grid }: View): Shape[] {
  const reach = Math.floor(Math.max(grid.width, grid.height) / CELLS_A_PATCH);
  if (reach === 0 || !hasSquareCells(puzzle)) return [];
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  const cells = endsIn(puzzle).flatMap((end) =>
    offsets.flatMap((down) =>
      offsets.map((across) => grid.cellAt(grid.row(end) + down, grid.column(end) + across)),
    ),
  );
  return cellFills(
    grid,
    cells.filter((cell) => cell !== NONE),
    'grid',
  );
}

export const drawing: Drawing = {
  ground: patches,
  figure(view) {
    const plan = planOf(view.puzzle);
    return [...route(view, plan), ...walls(view), ...signs(view.puzzle, plan)];
  },
  plan: planOf,
  hasLabels: isLabelled,
  // The largest fits a book's page, and smaller ones stay large enough to follow.
  leastCell: ({ width, height }) => Math.min(6, 270 / Math.max(width, height)),
};
