import { DOWN, type Grid, LEFT, NONE, RIGHT, UP } from '../geometry/grid.ts';
import type { Spot } from './sheet.ts';

/** In cells, from the grid's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A drag entering `cell` across `edge`, which is `NONE` when it comes in from outside the grid. */
interface Crossing {
  readonly cell: number;
  readonly edge: number;
}

/** How far past a cell's side a drag must go to leave the cell. A shaky click stays within it. */
const OVERSHOOT = 0.25;
/** Pointer events are sparse in a fast drag, so the way between two is walked in steps this long. */
const STEP = 0.1;
/** A drag that ends in the next cell is meant to join the two if it is this long. */
const SHORTEST_DRAG = 0.3;
const NEAR_EDGE = 0.22;

export function spotAt({ x, y }: Point): Spot {
  return { row: Math.floor(y), column: Math.floor(x) };
}

export function cellAt(grid: Grid, { x, y }: Point): number {
  return grid.cellAt(Math.floor(y), Math.floor(x));
}

/** The side of `cell` that `point` is nearest to or furthest beyond, and how far beyond it is. */
function sideOf(grid: Grid, cell: number, { x, y }: Point): { direction: number; beyond: number } {
  const across = x - grid.column(cell) - 0.5;
  const down = y - grid.row(cell) - 0.5;
  return Math.abs(across) > Math.abs(down)
    ? { direction: across > 0 ? RIGHT : LEFT, beyond: Math.abs(across) - 0.5 }
    : { direction: down > 0 ? DOWN : UP, beyond: Math.abs(down) - 0.5 };
}

/** The edge that a click at `point` is aimed at, or `NONE`. */
export function edgeNear(grid: Grid, point: Point): number {
  const cell = cellAt(grid, point);
  if (cell === NONE) return NONE;
  const { direction, beyond } = sideOf(grid, cell, point);
  return beyond > -NEAR_EDGE ? grid.edge(cell, direction) : NONE;
}

/** Turns a pointer's positions into the cells that it passes through. */
export class Trail {
  /** False for as long as the gesture is still a click. */
  hasMoved = false;
  /** The pointer has been outside its first cell, if perhaps too little to count as a move. */
  hasStrayed = false;
  private readonly grid: Grid;
  private readonly start: Point;
  private point: Point;
  private cell: number;

  constructor(grid: Grid, start: Point) {
    this.grid = grid;
    this.start = start;
    this.point = start;
    this.cell = cellAt(grid, start);
  }

  moveTo(target: Point): Crossing[] {
    const { x, y } = this.point;
    const steps = Math.ceil(Math.hypot(target.x - x, target.y - y) / STEP);
    const crossings: Crossing[] = [];
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const crossing = this.visit({ x: x + (target.x - x) * share, y: y + (target.y - y) * share });
      if (!crossing) continue;
      this.hasMoved = true;
      this.cell = crossing.cell;
      if (crossing.cell !== NONE) crossings.push(crossing);
    }
    this.point = target;
    this.hasStrayed ||= cellAt(this.grid, target) !== cellAt(this.grid, this.start);
    return crossings;
  }

  /** The edge crossed by a drag that has ended just inside the next cell, or `NONE`. */
  shortCrossing(): number {
    const { grid, cell, start, point } = this;
    if (cell === NONE || Math.hypot(point.x - start.x, point.y - start.y) < SHORTEST_DRAG) return NONE;
    const { direction, beyond } = sideOf(grid, cell, point);
    return beyond >= 0 ? grid.edge(cell, direction) : NONE;
  }

  private visit(point: Point): Crossing | undefined {
    const { grid, cell } = this;
    if (cell === NONE) {
      const entered = cellAt(grid, point);
      const isWellInside = entered !== NONE && sideOf(grid, entered, point).beyond < -OVERSHOOT / 2;
      return isWellInside ? { cell: entered, edge: NONE } : undefined;
    }
    const { direction, beyond } = sideOf(grid, cell, point);
    if (beyond <= OVERSHOOT) return undefined;
    return { cell: grid.neighbour(cell, direction), edge: grid.edge(cell, direction) };
  }
}
