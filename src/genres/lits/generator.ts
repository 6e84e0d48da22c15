import type { Task } from '../../base/control.ts';
import { Deducer } from '../../deduce/deducer.ts';
import { YES } from '../../engine/literal.ts';
import { needsHeadStart } from '../../generate/demands.ts';
import type { Draft } from '../../generate/draft.ts';
import { harden } from '../../generate/harden.ts';
import type { Made, Order } from '../../generate/order.ts';
import { polish, repair } from '../../generate/repair.ts';
import { puzzleOf } from '../../grid/puzzle.ts';
import { wallsBetween } from '../../grid/regions.ts';
import { Rooms } from '../../rules/tetromino/rooms.ts';
import { Floor } from './floor.ts';
import { Layout } from './layout.ts';
import { modelOfRooms } from './model.ts';

/** Cells to a region. Roomier regions leave more to choose from, and so make harder puzzles. */
const MEAN_REGION = { least: 6, roomy: 7.2, most: 9 };
/** A region with this many placements gives nothing away by itself. */
const AMPLE_PLACEMENTS = 12;
const MENDS_AFTER_CHANGE = 20;

/** Some flaws show without solving, so every change is cleared of those before deduction is asked. */
class FloorDraft implements Draft {
  readonly deducer: Deducer;
  readonly floor: Floor;
  private readonly order: Order;

  constructor(order: Order, layout: Layout) {
    this.order = order;
    this.floor = new Floor(order, layout);
    const rooms = new Rooms(order.grid, this.floor.partition.regionOf, this.floor.regions);
    this.deducer = new Deducer(modelOfRooms(rooms), layout.answer);
  }

  change(cell: number): boolean {
    this.floor.keep();
    if (!this.changeNear(cell)) return false;
    if (this.mend(MENDS_AFTER_CHANGE, 0)) return true;
    this.revert();
    return false;
  }

  revert(): void {
    this.floor.undo(0);
  }

  /** Returns false if flaws are left after so many tries. A change for the worse is kept `daring` percent of the time. */
  mend(tries: number, daring: number): boolean {
    const { floor } = this;
    const { random } = this.order;
    let flaws = this.plainFlaws();
    for (let left = tries; flaws > 0 && left > 0; left--) {
      const mark = floor.mark();
      const troubled = floor.faults.filter(({ trouble }) => trouble.length > 0);
      const spots = troubled.length > 0 ? random.pick(troubled).trouble : random.pick(floor.regions).cells;
      if (!this.changeNear(random.pick(spots))) continue;
      const changed = this.plainFlaws();
      if (changed <= flaws + (random.chance(daring) ? 2 : 0)) flaws = changed;
      else floor.undo(mark);
    }
    return flaws === 0;
  }

  /** How far the regions fall short of having ample placements. */
  tightness(): number {
    return this.floor.regions.reduce(
      (sum, { placements }) => sum + Math.max(0, AMPLE_PLACEMENTS - placements.length),
      0,
    );
  }

  /** At most a third of the regions may be a bare tetromino. */
  private plainFlaws(): number {
    const { regions } = this.floor;
    let flaws = 0;
    let bare = 0;
    for (let index = 0; index < regions.length; index++) {
      flaws += this.floor.faults[index].flaws;
      if (regions[index].cells.length === 4) bare++;
    }
    return flaws + Math.max(0, bare - Math.floor(regions.length / 3));
  }

  private changeNear(spot: number): boolean {
    const { random, grid } = this.order;
    let cell = spot;
    while (random.chance(40)) cell = random.pick(grid.touching(cell));
    const redraws = this.deducer.answer[cell] === YES || random.chance(20);
    return (!redraws && this.floor.handOver(cell)) || this.floor.redraw(cell);
  }
}

export function* attempt(order: Order): Task<Made | null> {
  const { grid, random, level } = order;
  const { cellCount } = grid;
  const tough = level === 'expert' || needsHeadStart(order);
  const most = Math.max(4, Math.floor(cellCount / (tough ? MEAN_REGION.roomy : MEAN_REGION.least)));
  const layout = Layout.densest(grid, random, most, level === 'easy' ? 4 : 1);
  if (layout.pieces.length * MEAN_REGION.most < cellCount) return null;
  const draft = new FloorDraft(order, layout);
  if (!draft.mend(10 * cellCount, 20)) return null;
  if (tough) polish(draft, order, 2 * cellCount, () => draft.tightness());
  if (!(yield* repair(draft, order, level, { patience: 3 * cellCount, slack: 2, radius: 5 }))) return null;
  if (!(yield* harden(draft, order))) return null;
  const walls = wallsBetween(grid, draft.floor.partition.regionOf);
  return { puzzle: puzzleOf('lits', grid, { walls }), answer: layout.answer };
}
