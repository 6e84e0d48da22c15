import type { Task } from '../../base/control.ts';
import { Deducer } from '../../deduce/deducer.ts';
import { NO, YES } from '../../engine/literal.ts';
import type { Draft } from '../../generate/draft.ts';
import { harden } from '../../generate/harden.ts';
import type { Made, Order } from '../../generate/order.ts';
import { Partition } from '../../generate/partition.ts';
import type { Random } from '../../generate/random.ts';
import { repair } from '../../generate/repair.ts';
import { X } from '../../generate/x.ts';
import { type Grid, NONE } from '../../grid/grid.ts';
import { type Puzzle, puzzleOf } from '../../grid/puzzle.ts';
import { wallsBetween } from '../../grid/regions.ts';
import { Basins } from '../../rules/water/basins.ts';
import { ONE_LEVEL } from './about.ts';
import { modelOfBasins } from './model.ts';

/** The mean number of cells in a tank at 10x10. It grows a little with the grid. */
const TANK_CELLS: Readonly<Record<string, number>> = { small: 3, medium: 4.5, large: 7 };
const WET_PERCENT = { least: 35, most: 65 };
const MOST_PLAIN_TOTALS_PERCENT = 15;
const SMALLEST_TANK = 2;

class Tanks implements Draft {
  readonly deducer: Deducer;
  private readonly grid: Grid;
  private readonly random: Random;
  private readonly partition: Partition;
  private readonly basins: Basins;
  /** For each tank, the row from which it is wet. */
  private readonly surface: number[];
  private undo: () => void = () => {};
  private flaws = 0;

  constructor({ grid, random, options }: Order) {
    this.grid = grid;
    this.random = random;
    this.partition = new Partition(grid);
    this.basins = new Basins(grid);
    this.deducer = new Deducer(modelOfBasins(this.basins), new Int8Array(grid.cellCount));
    const tankCells =
      ((X.tc ?? TANK_CELLS[String(options.tanks)]) * ((X.base ?? 20) + grid.width + grid.height)) /
      ((X.base ?? 20) + 20);
    const tankCount = Math.max(4, Math.round(grid.cellCount / tankCells));
    const { regionOf } = this.partition;
    const starts: number[] = [];
    for (const cell of random.shuffle([...regionOf.keys()])) {
      const free = grid.touching(cell).filter((other) => regionOf[other] === NONE);
      if (starts.length === tankCount || regionOf[cell] !== NONE || free.length === 0) continue;
      this.partition.addRegion([cell, random.pick(free)]);
      starts.push(cell);
    }
    this.partition.fill(random);
    this.surface = starts.map((cell) => grid.row(random.pick(this.partition.reach(cell))) + random.below(2));
    this.basins.layerByTank(regionOf);
    this.pour();
  }

  change(open: readonly number[]): boolean {
    const { random } = this;
    const cell =
      open.length > 0 && random.chance(X.aim ?? 85)
        ? this.oddCellOut(open)
        : open.length > 0
          ? random.pick(open)
          : random.below(this.grid.cellCount);
    const changed = random.chance(X.lvl ?? 50) ? this.moveSurface(cell) : this.moveWall(cell);
    if (changed) this.pour();
    return changed;
  }

  revert(): void {
    this.undo();
    this.pour();
  }

  balance(): number {
    let b = 0;
    const { width, height, cellCount } = this.grid;
    this.basins.totals.forEach((t, line) => {
      b += (2 * t - (line < height ? width : height)) ** 2;
    });
    for (let c = 0; c < cellCount; c++) if (this.basins.layerOf[c] === c) b -= X.lay ?? 0;
    return b;
  }

  price(): number {
    return this.flaws * this.grid.cellCount;
  }

  isPresentable(): boolean {
    return this.flaws === 0;
  }

  puzzle(): Puzzle {
    const { grid } = this;
    const totals = [...this.basins.totals];
    return puzzleOf('aquarium', grid, {
      walls: wallsBetween(grid, this.partition.regionOf),
      rowTotals: totals.slice(0, grid.height),
      columnTotals: totals.slice(grid.height),
      variants: [ONE_LEVEL],
    });
  }

  /** An open cell that keeps a line from being all wet or all dry where it is open. Nearly such lines come first. */
  private oddCellOut(open: readonly number[]): number {
    const { grid, random, basins } = this;
    const { answer } = this.deducer;
    const wet = new Int32Array(basins.totals.length);
    const dry = new Int32Array(basins.totals.length);
    for (const cell of open) {
      const counts = answer[cell] === YES ? wet : dry;
      counts[grid.row(cell)]++;
      counts[grid.height + grid.column(cell)]++;
    }
    let best = NONE;
    let lowest = Number.POSITIVE_INFINITY;
    for (let line = 0; line < wet.length; line++) {
      const odd = Math.min(wet[line], dry[line]);
      const rank = odd === 0 ? lowest : odd + random.below(X.noise ?? 3);
      if (rank >= lowest) continue;
      lowest = rank;
      best = line;
    }
    if (best === NONE) return random.pick(open);
    const rarer = wet[best] < dry[best] ? YES : NO;
    const onLine = (cell: number): boolean =>
      grid.row(cell) === best || grid.height + grid.column(cell) === best;
    return random.pick(open.filter((cell) => answer[cell] === rarer && onLine(cell)));
  }

  /** Moves the surface of the cell's tank just past it. */
  private moveSurface(cell: number): boolean {
    const tank = this.partition.regionOf[cell];
    const before = this.surface[tank];
    this.surface[tank] = this.grid.row(cell) + (this.deducer.answer[cell] === YES ? 1 : 0);
    this.undo = () => {
      this.surface[tank] = before;
    };
    return true;
  }

  /** Hands the cell to a neighbouring tank. */
  private moveWall(cell: number): boolean {
    const { regionOf, sizes } = this.partition;
    const from = regionOf[cell];
    const touching = this.grid.touching(cell);
    const others = touching.filter((other) => regionOf[other] !== from);
    const mate = touching.find((other) => regionOf[other] === from);
    if (others.length === 0 || mate === undefined || sizes[from] <= SMALLEST_TANK) return false;
    if (this.partition.reach(mate, cell).length < sizes[from] - 1) return false;
    const move = (tank: number): void => {
      this.partition.assign(cell, tank);
      this.basins.layerByTank(regionOf);
    };
    move(regionOf[this.random.pick(others)]);
    this.undo = () => move(from);
    return true;
  }

  private pour(): void {
    const { width, height, cellCount } = this.grid;
    const { totals } = this.basins;
    const { answer } = this.deducer;
    let wet = 0;
    totals.fill(0);
    for (let row = 0, cell = 0; row < height; row++) {
      for (let column = 0; column < width; column++, cell++) {
        answer[cell] = row >= this.surface[this.partition.regionOf[cell]] ? YES : NO;
        if (answer[cell] === NO) continue;
        totals[row]++;
        totals[height + column]++;
        wet++;
      }
    }
    const plain = totals.filter(
      (total, line) => total === 0 || total === (line < height ? width : height),
    ).length;
    this.flaws =
      Math.max(0, plain - Math.floor((MOST_PLAIN_TOTALS_PERCENT * totals.length) / 100)) +
      Math.max(
        0,
        Math.ceil((WET_PERCENT.least * cellCount) / 100) - wet,
        wet - Math.floor((WET_PERCENT.most * cellCount) / 100),
      );
  }
}

export function* attempt(order: Order): Task<Made | null> {
  const tanks = new Tanks(order);
  if (X.tough) {
    let cur = tanks.deducer.solve('easy');
    let bal = tanks.balance();
    for (let i = 0; i < X.tough; i++) {
      if (!tanks.change([])) continue;
      const b = tanks.balance();
      if (tanks.price() === 0 && b <= bal) bal = b;
      else tanks.revert();
    }
    void cur;
  }
  if (
    !(yield* repair(tanks, order, X.at?.[order.level] ?? order.level, {
      patience: X.p ?? 300,
      slack: X.s ?? 8,
    }))
  )
    return null;
  if (!(yield* harden(tanks, order, X.hp ?? 200))) return null;
  return { puzzle: tanks.puzzle(), answer: tanks.deducer.answer };
}
