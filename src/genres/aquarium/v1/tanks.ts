import { NO, YES } from '../../../engine/literal.ts';
import { Partition } from '../../../generate/partition.ts';
import type { Random } from '../../../generate/random.ts';
import { type Grid, NONE } from '../../../geometry/grid.ts';
import { Basins } from '../rules/basins.ts';

const SMALLEST_TANK = 2;

/** Tanks with water in them, with small changes that can be taken back. */
export class Tanks {
  readonly answer: Int8Array;
  readonly partition: Partition;
  readonly basins: Basins;
  wetCount = 0;
  private readonly grid: Grid;
  private readonly random: Random;
  /** For each tank, the row from which it is wet. */
  private readonly surface: number[];
  private last = { cell: 0, tank: 0, surface: 0 };

  constructor(grid: Grid, random: Random, tankCount: number) {
    this.grid = grid;
    this.random = random;
    this.answer = new Int8Array(grid.cellCount);
    this.partition = new Partition(grid);
    this.basins = new Basins(grid);
    const { regionOf } = this.partition;
    const starts: number[] = [];
    for (const cell of random.order(grid.cellCount)) {
      const free = grid.touching(cell).filter((other) => regionOf[other] === NONE);
      if (regionOf[cell] !== NONE || free.length === 0) continue;
      this.partition.addRegion([cell, random.pick(free)]);
      if (starts.push(cell) === tankCount) break;
    }
    this.partition.fill(random);
    this.surface = starts.map((cell) => grid.row(random.pick(this.partition.reach(cell))) + random.below(2));
    this.basins.layerByTank(regionOf);
    this.pour();
  }

  /** Moves the surface of the cell's tank just past it, or hands the cell to a neighbouring tank. */
  change(cell: number): boolean {
    const tank = this.partition.regionOf[cell];
    this.last = { cell, tank, surface: this.surface[tank] };
    if (this.random.chance(50))
      this.surface[tank] = this.grid.row(cell) + (this.answer[cell] === YES ? 1 : 0);
    else if (!this.handOver(cell)) return false;
    this.pour();
    return true;
  }

  revert(): void {
    const { cell, tank, surface } = this.last;
    this.surface[tank] = surface;
    if (this.partition.regionOf[cell] !== tank) this.move(cell, tank);
    this.pour();
  }

  private handOver(cell: number): boolean {
    const { regionOf, sizes } = this.partition;
    const from = regionOf[cell];
    const touching = this.grid.touching(cell);
    const others = touching.filter((other) => regionOf[other] !== from);
    const mate = touching.find((other) => regionOf[other] === from);
    if (others.length === 0 || mate === undefined || sizes[from] <= SMALLEST_TANK) return false;
    if (this.partition.reach(mate, cell).length < sizes[from] - 1) return false;
    this.move(cell, regionOf[this.random.pick(others)]);
    return true;
  }

  private move(cell: number, tank: number): void {
    this.partition.assign(cell, tank);
    this.basins.layerByTank(this.partition.regionOf);
  }

  private pour(): void {
    const { answer, surface } = this;
    const { width, height } = this.grid;
    const { totals } = this.basins;
    const { regionOf } = this.partition;
    totals.fill(0);
    this.wetCount = 0;
    for (let row = 0, cell = 0; row < height; row++) {
      for (let column = 0; column < width; column++, cell++) {
        answer[cell] = row >= surface[regionOf[cell]] ? YES : NO;
        if (answer[cell] === NO) continue;
        totals[row]++;
        totals[height + column]++;
        this.wetCount++;
      }
    }
  }
}
