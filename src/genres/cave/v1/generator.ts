import type { Task } from '../../../base/control.ts';
import { NO, YES } from '../../../engine/literal.ts';
import type { Made, Order } from '../../../generate/order.ts';
import type { Random } from '../../../generate/random.ts';
import { chooseNumbers, type Shading } from '../../../generate/sight-puzzle.ts';
import { type Grid, NONE } from '../../../geometry/grid.ts';
import { keepsOutline } from '../../../geometry/outline.ts';
import { puzzleOf } from '../../../puzzle/puzzle.ts';
import { modelOfViews } from '../logic.ts';

const MOST_CLUES_PERCENT = 26;
const OUTSIDE_PERCENT = { least: 35, aim: 38, spread: 9, most: 55 };

/** Costs of turning a cell to rock. Each piece of rock nearby costs 1. */
const WHIM = 10;
const BORDER_COST = 4;
const THICKENING_COST = 2;

/** A cave that is left when veins of rock grow in from the edge. */
class Cavern implements Shading {
  readonly answer: Int8Array;
  private readonly grid: Grid;
  private readonly random: Random;
  /** For each cell, the outside cells at most two steps away in each axis. */
  private readonly rockNearby: Int32Array;
  private outside = 0;
  private lastFlipped = NONE;

  constructor({ grid, random }: Order) {
    this.grid = grid;
    this.random = random;
    this.answer = new Int8Array(grid.cellCount).fill(NO);
    this.rockNearby = new Int32Array(grid.cellCount);
  }

  /** Each new piece of rock goes where the cave is roomiest, and seldom thickens a vein. */
  carve(): void {
    const { grid, random, answer } = this;
    const wanted = Math.ceil(
      (grid.cellCount * (OUTSIDE_PERCENT.aim + random.below(OUTSIDE_PERCENT.spread))) / 100,
    );
    const whim = Int32Array.from(answer, (_, cell) => random.below(WHIM) + grid.onBorder[cell] * BORDER_COST);
    while (this.outside < wanted) {
      let best = NONE;
      let lowest = Number.POSITIVE_INFINITY;
      for (let cell = 0; cell < grid.cellCount; cell++) {
        const crowding = whim[cell] + this.rockNearby[cell];
        if (crowding >= lowest || answer[cell] === YES || !keepsOutline(grid, answer, NO, cell)) continue;
        const cost =
          crowding + THICKENING_COST * grid.touching(cell).filter((other) => answer[other] === YES).length;
        if (cost >= lowest) continue;
        best = cell;
        lowest = cost;
      }
      this.flip(best);
    }
  }

  disturb(near: number): boolean {
    const { grid, answer, random } = this;
    const cell = random.cellNear(grid, near, 1);
    if (cell === NONE || !keepsOutline(grid, answer, NO, cell)) return false;
    const percent = (100 * (this.outside - answer[cell])) / grid.cellCount;
    if (percent < OUTSIDE_PERCENT.least || percent > OUTSIDE_PERCENT.most) return false;
    this.flip(cell);
    return true;
  }

  revert(): void {
    this.flip(this.lastFlipped);
  }

  private flip(cell: number): void {
    const { grid, answer } = this;
    this.lastFlipped = cell;
    answer[cell] = -answer[cell];
    this.outside += answer[cell];
    for (let row = grid.row(cell) - 2; row <= grid.row(cell) + 2; row++) {
      for (let column = grid.column(cell) - 2; column <= grid.column(cell) + 2; column++) {
        if (grid.cellAt(row, column) !== NONE) this.rockNearby[grid.cellAt(row, column)] += answer[cell];
      }
    }
  }
}

export function* attempt(order: Order): Task<Made | null> {
  const cavern = new Cavern(order);
  cavern.carve();
  const chosen = yield* chooseNumbers(order, cavern, modelOfViews, MOST_CLUES_PERCENT);
  return chosen && { puzzle: puzzleOf('cave', order.grid, { clues: chosen.clues }), answer: chosen.answer };
}
