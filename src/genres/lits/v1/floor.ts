import { NO } from '../../../engine/literal.ts';
import type { Order } from '../../../generate/order.ts';
import { Partition } from '../../../generate/partition.ts';
import type { Random } from '../../../generate/random.ts';
import { type Grid, NONE } from '../../../geometry/grid.ts';
import { placementsOn } from '../rules/placements.ts';
import { Room } from '../rules/rooms.ts';
import type { Layout } from './layout.ts';

/** A second answer within one region alone, or a cell that touches a region of the same shape. */
interface Flaw {
  readonly cells: readonly number[];
}

/** The regions around a layout's tetrominoes, with changes that can be taken back. */
export class Floor {
  readonly regions: Room[];
  readonly partition: Partition;
  /** By region. */
  private readonly trouble: (readonly Flaw[])[];
  private readonly grid: Grid;
  private readonly random: Random;
  private readonly distinct: boolean;
  private readonly layout: Layout;
  private readonly journal: (() => void)[] = [];
  /** The regions whose cells the change in hand has moved. */
  private readonly reshaped = new Set<number>();

  constructor({ grid, random, options }: Order, layout: Layout) {
    this.grid = grid;
    this.random = random;
    this.distinct = options.distinctNeighbours === true;
    this.layout = layout;
    this.partition = new Partition(grid);
    for (const { cells } of layout.pieces) this.partition.addRegion(cells);
    this.partition.fill(random);
    this.regions = layout.pieces.map((_, index) => this.roomOf(index));
    this.trouble = layout.pieces.map((_, index) => this.inspect(index));
  }

  /** How many flaws show without solving. At most a third of the regions may be a bare tetromino. */
  flaws(): number {
    const { regions, trouble } = this;
    let flaws = 0;
    let bare = 0;
    for (let index = 0; index < regions.length; index++) {
      flaws += trouble[index].length;
      if (regions[index].cells.length === 4) bare++;
    }
    return flaws + Math.max(0, bare - Math.floor(regions.length / 3));
  }

  /** A cell where a change could remove a flaw. */
  troubleSpot(): number {
    const { random } = this;
    const troubled = this.trouble.filter((flaws) => flaws.length > 0);
    if (troubled.length === 0) return random.below(this.grid.cellCount);
    const { cells } = random.pick(random.pick(troubled));
    const unshaded = cells.filter((cell) => this.layout.answer[cell] === NO);
    return random.pick(unshaded.length > 0 ? unshaded : cells);
  }

  /** A point to `undo` to. */
  mark(): number {
    return this.journal.length;
  }

  undo(mark: number): void {
    while (this.journal.length > mark) this.journal.pop()?.();
  }

  /** Makes all changes so far final. */
  keep(): void {
    this.journal.length = 0;
  }

  /** Gives an unshaded cell to a neighbouring region. */
  handOver(cell: number): boolean {
    const { regionOf } = this.partition;
    const others = this.grid.touching(cell).filter((other) => regionOf[other] !== regionOf[cell]);
    if (others.length === 0) return false;
    this.move(cell, regionOf[this.random.pick(others)]);
    this.finishChange([]);
    return true;
  }

  /** Gives a cell's region another tetromino over that cell, which may take unshaded cells from next door. */
  redraw(cell: number): boolean {
    const { layout, grid } = this;
    const { regionOf } = this.partition;
    const index = regionOf[cell];
    const before = layout.pieces[index];
    const choices = layout.substitutes(index, placementsOn(grid).covering(cell));
    if (choices.length === 0) return false;
    const piece = this.random.pick(choices);
    layout.replace(index, piece);
    this.journal.push(() => layout.replace(index, before));
    for (const covered of piece.cells) if (regionOf[covered] !== index) this.move(covered, index);
    this.finishChange([cell, ...before.rim, ...piece.rim]);
    return true;
  }

  private move(cell: number, index: number): void {
    const from = this.partition.regionOf[cell];
    this.reshaped.add(from).add(index).delete(NONE);
    this.partition.assign(cell, index);
    this.journal.push(() => this.partition.assign(cell, from));
  }

  /** Brings up to date the regions that were reshaped, and those at the `stirred` cells. */
  private finishChange(stirred: readonly number[]): void {
    const { regions, trouble, reshaped } = this;
    const { regionOf } = this.partition;
    this.adoptOrphans();
    const stale = new Set(reshaped);
    for (const cell of stirred) stale.add(regionOf[cell]);
    if (this.distinct)
      for (const index of new Set(stale))
        for (const cell of regions[index].cells)
          for (const other of this.grid.touching(cell)) stale.add(regionOf[other]);
    for (const index of stale) {
      const region = regions[index];
      const flaws = trouble[index];
      if (reshaped.has(index)) regions[index] = this.roomOf(index);
      trouble[index] = this.inspect(index);
      this.journal.push(() => {
        regions[index] = region;
        trouble[index] = flaws;
      });
    }
    reshaped.clear();
  }

  /** Cells that a change has cut off from their tetromino join a region beside them. */
  private adoptOrphans(): void {
    const { partition, random } = this;
    const { regionOf } = partition;
    const orphans: number[] = [];
    for (const index of this.reshaped) {
      const kept = partition.reach(this.layout.pieces[index].cells[0]);
      if (kept.length === partition.sizes[index]) continue;
      orphans.push(
        ...this.regions[index].cells.filter((cell) => regionOf[cell] === index && !kept.includes(cell)),
      );
    }
    for (const cell of orphans) this.move(cell, NONE);
    for (const cell of orphans) {
      const homes = this.grid.touching(cell).filter((other) => regionOf[other] !== NONE);
      if (homes.length > 0) this.move(cell, regionOf[random.pick(homes)]);
      else orphans.push(cell);
    }
  }

  private roomOf(index: number): Room {
    const cells = this.partition.reach(this.layout.pieces[index].cells[0]);
    return new Room(cells, placementsOn(this.grid).within(cells, this.partition.regionOf));
  }

  private inspect(index: number): Flaw[] {
    const { layout, grid } = this;
    const { regionOf } = this.partition;
    const { cells, placements } = this.regions[index];
    const flaws: Flaw[] = layout.substitutes(index, placements);
    if (!this.distinct) return flaws;
    const { shape } = layout.pieces[index];
    for (const cell of cells) {
      for (const other of grid.touching(cell)) {
        if (regionOf[other] !== index && layout.pieces[regionOf[other]].shape === shape)
          flaws.push({ cells: [cell] });
      }
    }
    return flaws;
  }
}
