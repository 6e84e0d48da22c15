import { Stamps } from '../../base/stamps.ts';
import { NO, OPEN, YES } from '../../engine/literal.ts';
import { PATTERN, type Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { NONE } from '../../grid/grid.ts';
import { covers, type Placement } from './placements.ts';
import type { Rooms } from './rooms.ts';
import { forceShared } from './shared-cells.ts';

/** What `obstacle` returns for a placement that could touch no other tetromino. */
export const STRANDED = -2;

/**
 * A placement is out if it leaves a neighbouring room no placement, or could touch no other tetromino.
 * A site is a room.
 */
export class NeighbourShapes implements Rule {
  readonly tier = PATTERN;
  readonly rooms: Rooms;
  private readonly live: Placement[][] = [];
  private readonly liveCount: Int32Array;
  private readonly collected: Stamps;
  private readonly compared: Stamps;
  private readonly kept: Placement[] = [];
  private readonly cover: Int32Array;

  constructor(rooms: Rooms) {
    const { cellCount } = rooms.grid;
    this.rooms = rooms;
    this.liveCount = new Int32Array(cellCount);
    this.collected = new Stamps(cellCount);
    this.compared = new Stamps(cellCount);
    this.cover = new Int32Array(cellCount);
  }

  /** Call this first whenever the values may have changed. */
  refresh(): void {
    this.rooms.refresh();
    this.collected.clear();
  }

  survey(store: Store): void {
    const { value } = store;
    this.refresh();
    for (let room = 0; room < this.rooms.rooms.length; room++) {
      if (this.rooms.shadedCount(value, room) >= 4) continue;
      const live = this.liveIn(value, room);
      let count = 0;
      for (let index = 0; index < this.liveCount[room]; index++) {
        if (this.obstacle(value, live[index]) === NONE) this.kept[count++] = live[index];
      }
      forceShared(store, this.rooms, room, this.kept, count, this.cover);
    }
  }

  react(store: Store): void {
    this.survey(store);
  }

  /** The room in which the placement would leave no placement, or `STRANDED`, or else `NONE`. */
  obstacle(value: Int8Array, placement: Placement): number {
    const { roomOf, rooms } = this.rooms;
    const { rim, cells } = placement;
    const own = roomOf[cells[0]];
    let stranded = rooms.length > 1;
    this.compared.clear();
    for (let index = 0; index < rim.length; index++) {
      const room = roomOf[rim[index]];
      if (room === own || value[rim[index]] === NO) continue;
      stranded = false;
      if (room !== NONE && this.compared.add(room) && this.starves(value, placement, room)) return room;
    }
    return stranded ? STRANDED : NONE;
  }

  /** Gives every mark in and around the room, its neighbours and theirs. */
  explain(store: Store, room: number, _detail: number, _literal: number, reason: number[]): void {
    const { grid, roomOf, rooms } = this.rooms;
    const around = (cells: Iterable<number>): number[] =>
      [...cells].flatMap((cell) => [
        cell,
        ...grid.touching(cell),
        ...grid.diagonals.subarray(4 * cell, 4 * cell + 4),
      ]);
    const widen = (cells: Iterable<number>): Set<number> =>
      new Set(around(cells).flatMap((cell) => (cell === NONE ? [] : (rooms[roomOf[cell]]?.cells ?? [cell]))));
    for (const cell of widen(widen(rooms[room].cells)))
      if (store.value[cell] !== OPEN) reason.push(store.fact(cell));
  }

  private liveIn(value: Int8Array, room: number): Placement[] {
    while (this.live.length <= room) this.live.push([]);
    if (this.collected.add(room)) this.liveCount[room] = this.rooms.collect(value, room, this.live[room]);
    return this.live[room];
  }

  private starves(value: Int8Array, placement: Placement, room: number): boolean {
    const live = this.liveIn(value, room);
    for (let index = 0; index < this.liveCount[room]; index++)
      if (!clash(value, placement, live[index])) return false;
    return true;
  }
}

/** Whether two placements touch and either have one shape or fill a 2x2 block. */
function clash(value: Int8Array, { rim, shape, blocks }: Placement, other: Placement): boolean {
  let touching = false;
  for (let index = 0; index < rim.length && !touching; index++) touching = covers(other, rim[index]);
  if (!touching || shape === other.shape) return touching;
  for (let at = 0, filled = 0; at < blocks.length; at++) {
    if (at % 3 === 0) filled = 0;
    if ((value[blocks[at]] === YES || covers(other, blocks[at])) && ++filled === 3) return true;
  }
  return false;
}
