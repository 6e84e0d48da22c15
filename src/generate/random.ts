import { sha256 } from '@noble/hashes/sha2';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Grid } from '../geometry/grid.ts';

/** A stream of random choices that is the same in every runtime. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(seed: string) {
    const hash = new DataView(sha256(seed).buffer);
    this.generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.getInt32(offset)));
  }

  /** A whole number from 0 to `end - 1`. */
  below(end: number): number {
    return uniformInt(this.generator, 0, end - 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** A cell at most `radius` rows and columns from another, or `NONE` if it falls off the grid. */
  cellNear(grid: Grid, cell: number, radius: number): number {
    const row = grid.row(cell) - radius + this.below(2 * radius + 1);
    return grid.cellAt(row, grid.column(cell) - radius + this.below(2 * radius + 1));
  }

  /** The numbers below `end`, shuffled. */
  order(end: number): number[] {
    const numbers: number[] = [];
    while (numbers.length < end) numbers.push(numbers.length);
    return this.shuffle(numbers);
  }

  /** Shuffles in place. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let end = items.length; end > 1; end--) {
      const chosen = this.below(end);
      const item = items[chosen];
      items[chosen] = items[end - 1];
      items[end - 1] = item;
    }
    return items;
  }
}
