import type { Task } from '../../../base/control.ts';
import { NO, YES } from '../../../engine/literal.ts';
import type { Made, Order } from '../../../generate/order.ts';
import type { Random } from '../../../generate/random.ts';
import { chooseNumbers, type Shading } from '../../../generate/sight-puzzle.ts';
import { type Grid, NONE } from '../../../geometry/grid.ts';
import { puzzleOf } from '../../../puzzle/puzzle.ts';
import { DiagonalWalls } from '../../../rules/connected/diagonal-walls.ts';
import { modelOfViews } from '../logic.ts';

const MOST_CLUES_PERCENT = 24;

/** A fifth of the cells, shaded at random. */
class Scatter implements Shading {
  readonly answer: Int8Array;
  private readonly grid: Grid;
  private readonly random: Random;
  private readonly walls: DiagonalWalls;
  private readonly shaded: number[] = [];
  private lastMove = { from: NONE, to: NONE };

  constructor({ grid, random }: Order) {
    this.grid = grid;
    this.random = random;
    this.walls = new DiagonalWalls(grid);
    this.answer = new Int8Array(grid.cellCount).fill(NO);
  }

  /** Returns false if the cells shaded first leave too few places. */
  fill(): boolean {
    const { cellCount } = this.grid;
    for (const cell of this.random.order(cellCount)) {
      if (!this.canShade(cell)) continue;
      this.answer[cell] = YES;
      if (this.shaded.push(cell) === Math.round(cellCount / 5)) return true;
    }
    return false;
  }

  /** Moves the nearest shaded cell a step or two. */
  disturb(near: number): boolean {
    const from = this.grid.nearest(this.shaded, near);
    const to = this.random.cellNear(this.grid, from, 2);
    this.answer[from] = NO;
    const moves = to !== NONE && to !== from && this.canShade(to);
    this.move(from, moves ? to : from);
    return moves;
  }

  revert(): void {
    this.move(this.lastMove.to, this.lastMove.from);
  }

  private move(from: number, to: number): void {
    this.answer[from] = NO;
    this.answer[to] = YES;
    this.shaded[this.shaded.indexOf(from)] = to;
    this.lastMove = { from, to };
  }

  private canShade(cell: number): boolean {
    const { answer, grid } = this;
    for (let direction = 0; direction < 4; direction++) {
      const next = grid.neighbour(cell, direction);
      if (next !== NONE && answer[next] === YES) return false;
    }
    return answer[cell] === NO && !this.walls.closesWall(answer, cell);
  }
}

export function* attempt(order: Order): Task<Made | null> {
  const scatter = new Scatter(order);
  if (!scatter.fill()) return null;
  const chosen = yield* chooseNumbers(order, scatter, modelOfViews, MOST_CLUES_PERCENT);
  return (
    chosen && { puzzle: puzzleOf('kurodoko', order.grid, { clues: chosen.clues }), answer: chosen.answer }
  );
}
