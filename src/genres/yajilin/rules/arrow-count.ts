import { NO, OPEN, YES } from '../../../engine/literal.ts';
import { BASIC, type Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import { NONE } from '../../../geometry/grid.ts';
import type { Arrows } from './arrows.ts';

export const TOO_MANY = 0;
export const COMPLETE = 1;
export const NO_ROOM = 2;
const PACKED = 3;

/** An arrow's number lies between its shaded cells and the most that fit without touching. A site is its cell. */
export class ArrowCount implements Rule {
  readonly tier = BASIC;
  readonly arrows: Arrows;
  /** The open cells that a greedy packing shades, and whether each has no other place to go. */
  private readonly packed: Int32Array;
  private readonly pinned: Uint8Array;

  constructor(arrows: Arrows) {
    const { width, height } = arrows.grid;
    this.arrows = arrows;
    this.packed = new Int32Array(Math.max(width, height));
    this.pinned = new Uint8Array(Math.max(width, height));
  }

  propagateAll(store: Store): void {
    this.arrows.index();
    this.examineAffected(store);
  }

  propagate(store: Store, from: number): void {
    const { arrows } = this;
    arrows.clearAffected();
    for (let at = from; at < store.visible; at++) {
      if (store.trail[at] >> 1 < arrows.grid.cellCount) arrows.addWatchers(store.trail[at] >> 1);
    }
    this.examineAffected(store);
  }

  explain(store: Store, arrow: number, detail: number, literal: number, reason: number[]): void {
    const { value } = store;
    const ray = this.arrows.grid.ray(arrow, this.arrows.direction[arrow]);
    if (detail === TOO_MANY || detail === COMPLETE) {
      for (const cell of ray) if (value[cell] === YES) reason.push(store.fact(cell));
      return;
    }
    // Leave out each known cell without which there would still be too little room.
    const known = ray.map((cell): number => (cell === literal >> 1 ? NO : value[cell]));
    const byAge = [...ray.keys()].sort((a, b) => store.horizon[ray[b]] - store.horizon[ray[a]]);
    for (const index of byAge) {
      if (value[ray[index]] === OPEN) continue;
      known[index] = OPEN;
      if (roomIn(known) < this.arrows.count[arrow]) continue;
      known[index] = value[ray[index]];
      reason.push(store.fact(ray[index]));
    }
  }

  private examineAffected(store: Store): void {
    for (let index = 0; index < this.arrows.affectedCount; index++)
      this.examine(store, this.arrows.affected[index]);
  }

  /** Most arrows are finished, or have far more room than they need. */
  private mayForce(value: Int8Array, arrow: number): boolean {
    const { direction, count, grid } = this.arrows;
    const step = grid.strides[direction[arrow]];
    let open = 0;
    let balance = 0;
    const length = grid.clearance[4 * arrow + direction[arrow]];
    for (let cell = arrow + step, left = length; left > 0; cell += step, left--) {
      balance += value[cell];
      open += 1 - (value[cell] & 1);
    }
    const shaded = (length - open + balance) >> 1;
    const missing = count[arrow] - shaded;
    return missing === 0 ? open > 0 : missing < 0 || open - 2 * shaded <= 2 * missing;
  }

  private examine(store: Store, arrow: number): void {
    if (!this.mayForce(store.value, arrow)) return;
    const { packed, pinned } = this;
    const { neighbours } = this.arrows.grid;
    const { value } = store;
    const direction = this.arrows.direction[arrow];
    let missing = this.arrows.count[arrow];
    let spare = 0;
    let run = 0;
    let previous = NO;
    for (let cell = neighbours[4 * arrow + direction]; ; ) {
      const next = cell === NONE ? NONE : neighbours[4 * cell + direction];
      const here = cell === NONE ? NO : value[cell];
      if (here === OPEN && previous !== YES && (next === NONE || value[next] !== YES)) {
        if ((run++ & 1) === 0) packed[spare++] = cell;
      } else {
        for (let index = spare - ((run + 1) >> 1); index < spare; index++) pinned[index] = run & 1;
        run = 0;
        if (here === YES) missing--;
      }
      if (cell === NONE) break;
      previous = here;
      cell = next;
    }
    if (missing < 0 || missing > spare) {
      store.fail(arrow, missing < 0 ? TOO_MANY : NO_ROOM);
    } else if (missing === 0) {
      for (
        let cell = neighbours[4 * arrow + direction];
        cell !== NONE;
        cell = neighbours[4 * cell + direction]
      ) {
        if (value[cell] === OPEN) store.force(cell, NO, arrow, COMPLETE);
      }
    } else if (missing === spare) {
      for (let index = 0; index < spare; index++)
        if (pinned[index]) store.force(packed[index], YES, arrow, PACKED);
    }
  }
}

/** The most shaded cells that a line with these values can hold. */
export function roomIn(values: readonly number[]): number {
  let count = 0;
  let taken = false;
  for (let index = 0; index < values.length; index++) {
    taken = values[index] === YES || (values[index] === OPEN && !taken && values[index + 1] !== YES);
    if (taken) count++;
  }
  return count;
}
