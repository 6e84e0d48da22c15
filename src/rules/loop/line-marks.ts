import { literalOf, NO, OPEN, YES } from '../../engine/literal.ts';
import { IMPLIED, type Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { NONE } from '../../geometry/grid.ts';
import type { Track } from './track.ts';

const BLOCKED_CELL = 0;
const SHADED_CELL = 1;
const ENTERED_CELL = 2;
export const PASSED_CELL = 3;

/** Lines keep out of blocked and shaded cells, and a cell has at most two. A site is a cell. */
export class LineMarks implements Rule {
  readonly tier = IMPLIED;
  readonly isIdempotent = true;
  readonly track: Track;

  constructor(track: Track) {
    this.track = track;
  }

  propagateAll(store: Store): void {
    const { blocked } = this.track;
    for (let cell = 0; cell < blocked.length; cell++) {
      if (!blocked[cell]) continue;
      store.force(cell, NO, cell, BLOCKED_CELL);
      this.crossOut(store, cell, BLOCKED_CELL);
    }
    this.propagate(store, 0);
  }

  propagate(store: Store, from: number): void {
    const { cellCount, ends } = this.track.grid;
    const { trail, visible } = store;
    for (let at = from; at < visible; at++) {
      const literal = trail[at];
      if (literal & 1) continue;
      const variable = literal >> 1;
      if (variable < cellCount) {
        this.crossOut(store, variable, SHADED_CELL);
      } else {
        this.enter(store, ends[2 * (variable - cellCount)]);
        this.enter(store, ends[2 * (variable - cellCount) + 1]);
      }
    }
  }

  explain(store: Store, cell: number, detail: number, _literal: number, reason: number[]): void {
    if (detail === SHADED_CELL) reason.push(literalOf(cell, YES));
    else if (detail !== BLOCKED_CELL) this.track.addSides(store, cell, YES, NONE, reason);
  }

  private crossOut(store: Store, cell: number, detail: number): void {
    const { sides } = this.track;
    for (let side = 4 * cell; side < 4 * cell + 4; side++)
      if (sides[side] !== NONE) store.force(sides[side], NO, cell, detail);
  }

  private enter(store: Store, cell: number): void {
    const { sides } = this.track;
    const { value } = store;
    let lines = 0;
    if (value[cell] !== NO) store.force(cell, NO, cell, ENTERED_CELL);
    for (let side = 4 * cell; side < 4 * cell + 4; side++)
      if (sides[side] !== NONE && value[sides[side]] === YES) lines++;
    if (lines > 2) store.fail(cell, PASSED_CELL);
    if (lines !== 2) return;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      if (sides[side] !== NONE && value[sides[side]] === OPEN)
        store.force(sides[side], NO, cell, PASSED_CELL);
    }
  }
}
