import { IntSet } from '../../../base/int-set.ts';
import { literalOf, NO, OPEN, YES } from '../../../engine/literal.ts';
import { BASIC, type Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import { NONE } from '../../../geometry/grid.ts';
import type { Track } from '../../../rules/loop/track.ts';

export const STUCK = 0;
export const LAST_WAYS = 1;
export const DEAD_END = 2;
export const CORNER = 3;

/**
 * A cell on the loop needs two ways out. So a dead end is shaded, and no neighbour of a corner is: that
 * would put the corner on the loop and leave it one way. A site is a cell.
 */
export class TwoWays implements Rule {
  readonly tier = BASIC;
  readonly track: Track;
  private readonly examined: IntSet;

  constructor(track: Track) {
    this.track = track;
    this.examined = new IntSet(track.grid.cellCount);
  }

  propagateAll(store: Store): void {
    for (let cell = 0; cell < this.track.grid.cellCount; cell++) this.examine(store, cell);
  }

  propagate(store: Store, from: number): void {
    const { examined } = this;
    const { cellCount, ends } = this.track.grid;
    const { trail, visible, value } = store;
    examined.clear();
    for (let at = from; at < visible; at++) {
      const literal = trail[at];
      if ((literal & 1) === 0) continue;
      const variable = literal >> 1;
      const first = variable < cellCount ? variable : ends[2 * (variable - cellCount)];
      const second = variable < cellCount ? variable : ends[2 * (variable - cellCount) + 1];
      if (value[first] !== YES && examined.add(first)) this.examine(store, first);
      if (value[second] !== YES && examined.add(second)) this.examine(store, second);
    }
  }

  explain(store: Store, cell: number, detail: number, _literal: number, reason: number[]): void {
    if (detail === STUCK || detail === LAST_WAYS) reason.push(literalOf(cell, NO));
    this.track.addSides(store, cell, NO, NONE, reason);
  }

  private examine(store: Store, cell: number): void {
    const { sides, blocked, grid } = this.track;
    const { value } = store;
    if (value[cell] === YES || blocked[cell]) return;
    let ways = 0;
    let open = 0;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const edge = sides[side] === NONE ? NO : value[sides[side]];
      if (edge !== NO) ways++;
      if (edge === OPEN) open++;
    }
    if (ways > 2 || (ways === 2 && open === 0)) return;
    if (ways < 2 && value[cell] === NO) {
      store.fail(cell, STUCK);
      return;
    }
    if (ways < 2) store.force(cell, YES, cell, DEAD_END);
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      if (sides[side] === NONE || (ways === 2 && value[sides[side]] !== OPEN)) continue;
      if (value[cell] === NO) store.force(sides[side], YES, cell, LAST_WAYS);
      else store.force(grid.neighbours[side], NO, cell, ways === 2 ? CORNER : DEAD_END);
    }
  }
}
