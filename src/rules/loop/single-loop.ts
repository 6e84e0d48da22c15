import { literalOf, NO, OPEN, YES } from '../../engine/literal.ts';
import { BASIC, type Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { NONE } from '../../geometry/grid.ts';
import type { Track } from './track.ts';

export const EARLY_CLOSE = 0;
export const LEFT_OUT = 1;
const NO_LOOP = 2;

/** The fields of one entry of the undo log. */
const [POSITION, FAR_A, NEAR_A, LENGTH_A, FAR_B, NEAR_B, LENGTH_B, ENTRY_SIZE] = [0, 1, 2, 3, 4, 5, 6, 7];

/** There is exactly one loop, through all cells that are on it. A site is a cell of a path. */
export class SingleLoop implements Rule {
  readonly tier = BASIC;
  readonly track: Track;
  /** For the end of a path: its other end, and its number of cells. A cell with no line is its own path. */
  private readonly mate: Int32Array;
  private readonly length: Int32Array;
  /** One entry for each line, so that `propagate` can take back what the engine has undone. */
  private readonly log: Int32Array;
  private logged = 0;
  /** At each length of the trail: how many cells are known to be on the loop. */
  private readonly onLoop: Int32Array;

  constructor(track: Track) {
    const { cellCount, edgeCount } = track.grid;
    this.track = track;
    this.mate = new Int32Array(cellCount).map((_, cell) => cell);
    this.length = new Int32Array(cellCount).fill(1);
    this.log = new Int32Array(ENTRY_SIZE * edgeCount);
    this.onLoop = new Int32Array(track.variableCount + 1);
  }

  propagateAll(store: Store): void {
    this.propagate(store, 0);
  }

  propagate(store: Store, from: number): void {
    const { log, onLoop, track } = this;
    const { cellCount } = track.grid;
    this.takeBack(from);
    // The last line before these is looked at again: its path may have held all loop cells until now.
    const firstEntry = Math.max(0, this.logged - ENTRY_SIZE);
    for (let at = from; at < store.visible; at++) {
      const literal = store.trail[at];
      const variable = literal >> 1;
      onLoop[at + 1] = onLoop[at] + (variable < cellCount && !track.blocked[variable] ? literal & 1 : 0);
      if (variable >= cellCount && (literal & 1) === 0)
        this.join(at, track.end(variable, 0), track.end(variable, 1));
    }
    for (let entry = firstEntry; entry < this.logged; entry += ENTRY_SIZE) {
      const a = log[entry + FAR_A];
      const b = log[entry + FAR_B];
      if (a === log[entry + NEAR_B]) this.examineLoop(store, a);
      else if (this.mate[a] === b && this.mate[b] === a) this.examinePath(store, a, b);
    }
    if (store.openCount === 0 && this.logged === 0) store.fail(0, NO_LOOP);
  }

  /** The cells of the path or loop through `start`; `lines` gets its literals. */
  follow(value: Int8Array, start: number, lines: number[]): Set<number> {
    const { sides, grid } = this.track;
    const cells = new Set([start]);
    for (const cell of cells) {
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        if (sides[side] === NONE || value[sides[side]] !== YES) continue;
        if (grid.neighbours[side] > cell) lines.push(literalOf(sides[side], YES));
        cells.add(grid.neighbours[side]);
      }
    }
    return cells;
  }

  /** The first cell known to be on the loop that is not among `cells`, or `NONE`. */
  private leftOut(store: Store, cells: ReadonlySet<number>): number {
    const { blocked } = this.track;
    for (let at = 0; at < store.visible; at++) {
      const cell = store.trail[at] >> 1;
      if (cell < blocked.length && store.value[cell] === NO && !blocked[cell] && !cells.has(cell))
        return cell;
    }
    return NONE;
  }

  explain(store: Store, site: number, detail: number, _literal: number, reason: number[]): void {
    if (detail === NO_LOOP) {
      for (let at = 0; at < store.visible; at++) reason.push(store.trail[at]);
      return;
    }
    const other = this.leftOut(store, this.follow(store.value, site, reason));
    if (other !== NONE) reason.push(literalOf(other, NO));
  }

  private join(position: number, nearA: number, nearB: number): void {
    const { mate, length, log, logged } = this;
    const farA = mate[nearA];
    const farB = mate[nearB];
    log[logged + POSITION] = position;
    log[logged + FAR_A] = farA;
    log[logged + NEAR_A] = nearA;
    log[logged + LENGTH_A] = length[farA];
    log[logged + FAR_B] = farB;
    log[logged + NEAR_B] = nearB;
    log[logged + LENGTH_B] = length[farB];
    this.logged += ENTRY_SIZE;
    if (farA === nearB) return;
    mate[farA] = farB;
    mate[farB] = farA;
    length[farA] = length[farB] = length[farA] + length[farB];
  }

  private takeBack(position: number): void {
    const { mate, length, log } = this;
    while (this.logged > 0 && log[this.logged - ENTRY_SIZE + POSITION] >= position) {
      this.logged -= ENTRY_SIZE;
      const entry = this.logged;
      mate[log[entry + FAR_A]] = log[entry + NEAR_A];
      mate[log[entry + FAR_B]] = log[entry + NEAR_B];
      length[log[entry + FAR_A]] = log[entry + LENGTH_A];
      length[log[entry + FAR_B]] = log[entry + LENGTH_B];
    }
  }

  private examinePath(store: Store, a: number, b: number): void {
    const { sides, grid } = this.track;
    if (this.onLoop[store.visible] <= this.length[a]) return;
    for (let side = 4 * a; side < 4 * a + 4; side++) {
      if (grid.neighbours[side] === b && store.value[sides[side]] === OPEN) {
        store.force(sides[side], NO, Math.min(a, b), EARLY_CLOSE);
      }
    }
  }

  private examineLoop(store: Store, site: number): void {
    if (this.onLoop[store.visible] > this.length[site]) {
      store.fail(site, EARLY_CLOSE);
      return;
    }
    for (let cell = 0; cell < this.mate.length; cell++)
      if (store.value[cell] === OPEN) store.force(cell, YES, site, LEFT_OUT);
  }
}
