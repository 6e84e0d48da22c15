import type { Task } from '../../base/control.ts';
import { Deducer } from '../../deduce/deducer.ts';
import { YES } from '../../engine/literal.ts';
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
import { type Placement, placementsOn } from '../../rules/tetromino/placements.ts';
import { type Room, Rooms } from '../../rules/tetromino/rooms.ts';
import { Layout } from './layout.ts';
import { modelOfRooms } from './model.ts';

const MEAN_REGION = { least: 6, most: 9 };

class Floor implements Draft {
  readonly deducer: Deducer;
  private readonly grid: Grid;
  private readonly random: Random;
  private readonly distinct: boolean;
  private readonly layout: Layout;
  private readonly partition: Partition;
  private readonly rooms: Room[];
  /** What the last change replaced. */
  private readonly formerRegions: number[] = [];
  private readonly formerRooms = new Map<number, Room>();
  private formerPiece: { region: number; piece: Placement } | null = null;

  constructor({ grid, random, options }: Order, layout: Layout) {
    this.grid = grid;
    this.random = random;
    this.distinct = options.distinctNeighbours === true;
    this.layout = layout;
    this.partition = new Partition(grid);
    for (const { cells } of layout.pieces) this.partition.addRegion(cells);
    this.partition.fill(random);
    this.rooms = layout.pieces.map((_, region) => this.roomOf(region));
    this.deducer = new Deducer(
      modelOfRooms(new Rooms(grid, this.partition.regionOf, this.rooms)),
      layout.answer,
    );
  }

  change(open: readonly number[]): boolean {
    const { random, partition } = this;
    const twins = this.twins();
    const spots = twins.length > 0 && (open.length === 0 || random.chance(50)) ? twins : open;
    let cell = spots.length > 0 ? random.pick(spots) : random.below(this.grid.cellCount);
    if (random.chance(X.stray ?? 30)) cell = random.pick(this.grid.touching(cell));
    this.formerRegions.length = 0;
    this.formerRooms.clear();
    this.formerPiece = null;
    const redraws = this.layout.answer[cell] === YES || random.chance(X.redraw ?? 30);
    if (!(redraws ? this.redraw(partition.regionOf[cell]) : this.handOver(cell))) {
      this.revert();
      return false;
    }
    for (const region of this.formerRooms.keys()) this.rooms[region] = this.roomOf(region);
    return true;
  }

  revert(): void {
    const { formerRegions, formerPiece, layout } = this;
    for (let at = formerRegions.length - 2; at >= 0; at -= 2)
      this.partition.assign(formerRegions[at], formerRegions[at + 1]);
    for (const [region, room] of this.formerRooms) this.rooms[region] = room;
    if (!formerPiece) return;
    layout.lift(formerPiece.region);
    layout.put(formerPiece.region, formerPiece.piece);
  }

  price(): number {
    const bare = this.partition.sizes.filter((size) => size === 4).length;
    return (X.bare ?? 1) * bare + (X.flaw ?? 10) * this.flaws();
  }

  isPresentable(): boolean {
    return this.flaws() === 0;
  }

  puzzle(): Puzzle {
    return puzzleOf('lits', this.grid, { walls: wallsBetween(this.grid, this.partition.regionOf) });
  }

  private flaws(): number {
    const { sizes } = this.partition;
    const bare = sizes.filter((size) => size === 4).length;
    return Math.max(0, bare - Math.floor(sizes.length / 3)) + this.twins().length / 2;
  }

  /** With distinct neighbours: the cells on both sides of each wall between regions of one shape. */
  private twins(): number[] {
    if (!this.distinct) return [];
    const { ends } = this.grid;
    const { regionOf } = this.partition;
    const { pieces } = this.layout;
    const cells: number[] = [];
    for (let at = 0; at < ends.length; at += 2) {
      const a = regionOf[ends[at]];
      const b = regionOf[ends[at + 1]];
      if (a !== b && pieces[a].shape === pieces[b].shape) cells.push(ends[at], ends[at + 1]);
    }
    return cells;
  }

  private roomOf(region: number): Room {
    const cells = this.partition.reach(this.layout.pieces[region].cells[0]);
    return { cells, placements: placementsOn(this.grid).within(cells, this.partition.regionOf) };
  }

  private move(cell: number, region: number): void {
    const from = this.partition.regionOf[cell];
    for (const changed of [from, region])
      if (changed !== NONE) this.formerRooms.set(changed, this.rooms[changed]);
    this.formerRegions.push(cell, from);
    this.partition.assign(cell, region);
  }

  /** Gives an unshaded cell to a neighbouring region. */
  private handOver(cell: number): boolean {
    const { regionOf } = this.partition;
    const others = this.grid.touching(cell).filter((other) => regionOf[other] !== regionOf[cell]);
    if (others.length === 0) return false;
    this.move(cell, regionOf[this.random.pick(others)]);
    this.adoptOrphans();
    return true;
  }

  /** Gives a region another tetromino, which may take unshaded cells from its neighbours. */
  private redraw(region: number): boolean {
    const { layout, random, partition } = this;
    const piece = layout.pieces[region];
    this.formerPiece = { region, piece };
    layout.lift(region);
    const choices = placementsOn(this.grid)
      .covering(random.pick(this.rooms[region].cells))
      .filter((other) => other !== piece && layout.fits(other));
    if (choices.length === 0) return false;
    layout.put(region, random.pick(choices));
    if (!layout.isConnected()) return false;
    for (const cell of layout.pieces[region].cells)
      if (partition.regionOf[cell] !== region) this.move(cell, region);
    this.adoptOrphans();
    return true;
  }

  /** Cells that a change has cut off from their tetromino join a region beside them. */
  private adoptOrphans(): void {
    const { partition, random } = this;
    const { regionOf } = partition;
    const orphans: number[] = [];
    for (const [region, { cells }] of this.formerRooms) {
      const kept = partition.reach(this.layout.pieces[region].cells[0]);
      if (kept.length < partition.sizes[region])
        orphans.push(...cells.filter((cell) => regionOf[cell] === region && !kept.includes(cell)));
    }
    for (const cell of orphans) this.move(cell, NONE);
    for (const cell of orphans) {
      const homes = this.grid.touching(cell).filter((other) => regionOf[other] !== NONE);
      if (homes.length > 0) this.move(cell, regionOf[random.pick(homes)]);
      else orphans.push(cell);
    }
  }
}

export function* attempt(order: Order): Task<Made | null> {
  const { grid, random } = order;
  const layout = new Layout(grid);
  layout.pack(random, Math.floor(grid.cellCount / MEAN_REGION.least));
  if (layout.pieces.length * MEAN_REGION.most < grid.cellCount) return null;
  const floor = new Floor(order, layout);
  const patience = (X.p ?? 5) * grid.cellCount;
  if (!(yield* repair(floor, order, X.at?.[order.level] ?? order.level, { patience, slack: X.s ?? 8 })))
    return null;
  if (!(yield* harden(floor, order, X.hp ?? 300))) return null;
  return { puzzle: floor.puzzle(), answer: layout.answer };
}
