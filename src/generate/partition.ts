import { IntSet } from '../base/int-set.ts';
import { type Grid, NONE } from '../geometry/grid.ts';
import type { Random } from './random.ts';

/** A grid divided into connected regions, for generators that move walls. */
export class Partition {
  /** Each cell's region, or `NONE`. */
  readonly regionOf: Int32Array;
  readonly sizes: number[] = [];
  private readonly grid: Grid;
  private readonly visited: IntSet;

  constructor(grid: Grid) {
    this.grid = grid;
    this.regionOf = new Int32Array(grid.cellCount).fill(NONE);
    this.visited = new IntSet(grid.cellCount);
  }

  addRegion(cells: readonly number[]): void {
    const region = this.sizes.push(0) - 1;
    for (const cell of cells) this.assign(cell, region);
  }

  assign(cell: number, region: number): void {
    if (this.regionOf[cell] !== NONE) this.sizes[this.regionOf[cell]]--;
    if (region !== NONE) this.sizes[region]++;
    this.regionOf[cell] = region;
  }

  /** Lets the regions grow at random until no cell is left. */
  fill(random: Random): void {
    const { grid, regionOf } = this;
    const growing = [...regionOf.keys()].filter((cell) => regionOf[cell] !== NONE);
    while (growing.length > 0) {
      // Of two cells, the one in the smaller region grows, so that few regions stay tiny.
      const [first, second] = [random.below(growing.length), random.below(growing.length)];
      const index =
        this.sizes[regionOf[growing[first]]] <= this.sizes[regionOf[growing[second]]] ? first : second;
      const free = grid.touching(growing[index]).filter((cell) => regionOf[cell] === NONE);
      if (free.length === 0) {
        growing[index] = growing[growing.length - 1];
        growing.pop();
        continue;
      }
      const cell = random.pick(free);
      this.assign(cell, regionOf[growing[index]]);
      growing.push(cell);
    }
  }

  /** The cells of its own region that `start` reaches without passing `avoided`. */
  reach(start: number, avoided = NONE): number[] {
    const { regionOf, visited } = this;
    const { neighbours } = this.grid;
    const cells = [start];
    visited.clear();
    visited.add(start);
    for (let index = 0; index < cells.length; index++) {
      for (let side = 4 * cells[index], stop = side + 4; side < stop; side++) {
        const next = neighbours[side];
        if (next !== NONE && next !== avoided && regionOf[next] === regionOf[start] && visited.add(next))
          cells.push(next);
      }
    }
    return cells;
  }
}
