import { IntSet } from '../../../base/int-set.ts';
import { NO, NO_LITERAL, YES } from '../../../engine/literal.ts';
import { BASIC, type Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import { NONE } from '../../../geometry/grid.ts';
import type { Placement } from './placements.ts';
import type { Rooms } from './rooms.ts';

/** Each room holds one of the placements that still fit it. A site is a room. */
export class SharedCells implements Rule {
  readonly tier = BASIC;
  readonly rooms: Rooms;
  private readonly examined: IntSet;
  private readonly used: IntSet;

  constructor(rooms: Rooms) {
    this.rooms = rooms;
    this.examined = new IntSet(rooms.grid.cellCount);
    this.used = new IntSet(rooms.grid.cellCount);
  }

  propagateAll(store: Store): void {
    this.rooms.refresh();
    this.examined.clear();
    for (let room = 0; room < this.rooms.rooms.length; room++) this.examine(store, room);
  }

  propagate(store: Store, from: number): void {
    const { rooms } = this;
    const { roomOf } = rooms;
    const { neighbours, diagonals } = rooms.grid;
    const { value } = store;
    rooms.refresh();
    this.examined.clear();
    for (let at = from; at < store.visible; at++) {
      const cell = store.trail[at] >> 1;
      // What a room forced by itself rules out none of its placements.
      if (store.rule[cell] !== store.running) this.examine(store, roomOf[cell]);
      if (value[cell] !== YES) continue;
      const finished = rooms.finished(value, roomOf[cell]);
      for (let side = 0; side < 4; side++) {
        const across = diagonals[4 * cell + side];
        if (across === NONE) continue;
        this.examineBlock(
          store,
          neighbours[4 * cell + side],
          across,
          neighbours[4 * cell + ((side + 1) & 3)],
        );
      }
      if (finished === null) continue;
      for (const other of finished.rim) if (value[other] !== NO) this.examine(store, roomOf[other]);
    }
  }

  /** Gives, for each placement that would contradict the literal, the marks that rule it out. */
  explain(store: Store, room: number, _detail: number, literal: number, reason: number[]): void {
    const { rooms, used } = this;
    const { value } = store;
    const { cells, placements } = rooms.rooms[room];
    const shaded = cells.filter((cell) => value[cell] === YES);
    const use = (cell: number): void => {
      if (used.add(cell)) reason.push(store.fact(cell));
    };
    rooms.refresh();
    used.clear();
    for (const placement of placements) {
      if (literal !== NO_LITERAL && placement.cells.includes(literal >> 1) === ((literal & 1) === 0))
        continue;
      const mark = this.bestMarkAgainst(store, placement, shaded);
      if (mark !== NONE) {
        use(mark);
        continue;
      }
      const block = rooms.filledBlock(value, placement);
      if (block !== NONE) placement.blocks.slice(block, block + 3).forEach(use);
      else rooms.twin(value, placement)?.cells.forEach(use);
    }
  }

  /** A cell of the room that disagrees with the placement: one already used, or else the oldest. */
  private bestMarkAgainst(store: Store, { cells }: Placement, shaded: readonly number[]): number {
    const { value, horizon } = store;
    let best = NONE;
    for (let index = 0; index < 4 + shaded.length; index++) {
      const cell = index < 4 ? cells[index] : shaded[index - 4];
      if (index < 4 ? value[cell] !== NO : cells.includes(cell)) continue;
      if (this.used.has(cell)) return cell;
      if (best === NONE || horizon[cell] < horizon[best]) best = cell;
    }
    return best;
  }

  /** The other three cells of a block matter to a room only if it alone could fill the block. */
  private examineBlock(store: Store, a: number, b: number, c: number): void {
    const { value } = store;
    const { roomOf } = this.rooms;
    if ((value[a] | value[b] | value[c]) === NO) return;
    const room = roomOf[value[a] !== YES ? a : value[b] !== YES ? b : c];
    if ((value[b] === YES || roomOf[b] === room) && (value[c] === YES || roomOf[c] === room))
      this.examine(store, room);
  }

  private examine(store: Store, room: number): void {
    if (room === NONE || !this.examined.add(room)) return;
    this.rooms.sift(store.value, room);
    this.rooms.forceShared(store, room);
  }
}
