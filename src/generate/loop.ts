import { NO, YES } from '../engine/literal.ts';
import type { Random } from './random.ts';
import { DOWN, type Grid, gridOf, RIGHT } from '../geometry/grid.ts';
import { keepsOutline } from '../geometry/outline.ts';

/**
 * A loop through cell centres, kept as the squares between four centres that it encloses. Its lines go into
 * the last variables of `answer`, one for each edge.
 */
export class Loop {
  readonly squares: Grid;
  private readonly grid: Grid;
  private readonly answer: Int8Array;
  private readonly enclosed: Int8Array;
  /** For each cell, its number of lines. */
  private readonly degree: Int8Array;
  length = 0;

  constructor(grid: Grid, answer: Int8Array) {
    this.grid = grid;
    this.answer = answer;
    this.squares = gridOf({ width: grid.width - 1, height: grid.height - 1 });
    this.enclosed = new Int8Array(this.squares.cellCount).fill(NO);
    this.degree = new Int8Array(grid.cellCount);
  }

  passes(cell: number): boolean {
    return this.degree[cell] > 0;
  }

  /** The four cells at a square's corners. */
  cornersOf(square: number): number[] {
    const first = this.topLeftOf(square);
    return [first, first + 1, first + this.grid.width, first + this.grid.width + 1];
  }

  canFlip(square: number): boolean {
    return keepsOutline(this.squares, this.enclosed, YES, square);
  }

  /** Takes a square in or leaves it out. */
  flip(square: number): void {
    const topLeft = this.topLeftOf(square);
    this.enclosed[square] = -this.enclosed[square];
    this.flipEdge(topLeft, RIGHT);
    this.flipEdge(topLeft, DOWN);
    this.flipEdge(topLeft + 1, DOWN);
    this.flipEdge(topLeft + this.grid.width, RIGHT);
  }

  /** Grows from one square over the whole grid, then wriggles until it is about `length` long. Each takes `passes` tries a square. */
  grow(random: Random, length: number, passes = 30): void {
    const { cellCount } = this.squares;
    this.flip(random.below(cellCount));
    for (let left = 2 * passes * cellCount; left > 0; left--) {
      const square = random.below(cellCount);
      if (!this.canFlip(square)) continue;
      const before = this.length;
      this.flip(square);
      const spread = left < passes * cellCount;
      const shrinks = this.length < before && (!spread || before <= length);
      if (shrinks || (this.length > before && spread && before >= length + 2)) this.flip(square);
    }
  }

  private topLeftOf(square: number): number {
    return square + this.squares.row(square);
  }

  private flipEdge(cell: number, direction: number): void {
    const { grid, answer, degree } = this;
    const variable = answer.length - grid.edgeCount + grid.edge(cell, direction);
    answer[variable] = -answer[variable];
    degree[cell] += answer[variable];
    degree[grid.neighbour(cell, direction)] += answer[variable];
    this.length += answer[variable];
  }
}
