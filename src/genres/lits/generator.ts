import type { Task } from '../../base/control.ts';
import { Deducer } from '../../deduce/deducer.ts';
import { YES } from '../../engine/literal.ts';
import type { Draft } from '../../generate/draft.ts';
import { harden } from '../../generate/harden.ts';
import type { Made, Order } from '../../generate/order.ts';
import { repair } from '../../generate/repair.ts';
import { X } from '../../generate/x.ts';
import { puzzleOf } from '../../grid/puzzle.ts';
import { wallsBetween } from '../../grid/regions.ts';
import { Rooms } from '../../rules/tetromino/rooms.ts';
import { Floor } from './floor.ts';
import { Layout } from './layout.ts';
import { modelOfRooms } from './model.ts';

const MEAN_REGION = { least: 6, most: 9 };

/** Flaws show without solving, so every change is cleared of them before deduction is asked. */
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

  change(open: readonly number[]): boolean {
    const { random, grid } = this.order;
    this.floor.keep();
    if (!this.changeNear(open.length > 0 ? random.pick(open) : random.below(grid.cellCount))) return false;
    if (this.clearFlaws(X.fix ?? 20, false)) return true;
    this.revert();
    return false;
  }

  revert(): void {
    this.floor.undo(0);
  }

  price(): number {
    return (X.bare ?? 0) * this.floor.partition.sizes.filter((size) => size === 4).length;
  }

  isPresentable(): boolean {
    return true;
  }

  /** Returns false if flaws are left after so many tries. */
  clearFlaws(tries: number, patient: boolean): boolean {
    const { floor } = this;
    const { random } = this.order;
    let flaws = this.flaws();
    for (let left = tries; flaws > 0 && left > 0; left--) {
      const mark = floor.mark();
      const troubled = floor.regions.filter(({ trouble }) => trouble.length > 0);
      const spots = troubled.length > 0 ? random.pick(troubled).trouble : random.pick(floor.regions).cells;
      X.moves = (X.moves ?? 0) + 1;
      if (!this.changeNear(random.pick(spots))) continue;
      const changed = this.flaws();
      if (changed <= flaws + (patient && random.chance(X.up ?? 10) ? (X.upby ?? 1) : 0)) flaws = changed;
      else floor.undo(mark);
    }
    return flaws === 0;
  }

  private flaws(): number {
    const { regions } = this.floor;
    let flaws = 0;
    let bare = 0;
    for (const region of regions) {
      flaws += region.flaws;
      if (region.cells.length === 4) bare++;
    }
    return flaws + Math.max(0, bare - Math.floor(regions.length / (X.third ?? 3)));
  }

  private changeNear(spot: number): boolean {
    const { random, grid } = this.order;
    let cell = spot;
    while (random.chance(X.stray ?? 40)) cell = random.pick(grid.touching(cell));
    const redraws = this.deducer.answer[cell] === YES || random.chance(X.redraw ?? 20);
    return (!redraws && this.floor.handOver(cell)) || this.floor.redraw(cell);
  }
}

export function* attempt(order: Order): Task<Made | null> {
  const { grid, random } = order;
  const layout = new Layout(grid);
  layout.pack(random, Math.floor(grid.cellCount / (X.least ?? MEAN_REGION.least)));
  if (layout.pieces.length * (X.mean ?? MEAN_REGION.most) < grid.cellCount) return null;
  const draft = new FloorDraft(order, layout);
  if (!draft.clearFlaws((X.t ?? 10) * grid.cellCount, true)) {
    X.h = [(X.h?.[0] ?? 0) + 1];
    return null;
  }
  const patience = (X.p ?? 3) * grid.cellCount;
  if (!(yield* repair(draft, order, X.at?.[order.level] ?? order.level, { patience, slack: X.s ?? 2 })))
    return null;
  if (!(yield* harden(draft, order, X.hp ?? 300))) return null;
  const walls = wallsBetween(grid, draft.floor.partition.regionOf);
  return { puzzle: puzzleOf('lits', grid, { walls }), answer: layout.answer };
}
