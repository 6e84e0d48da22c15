import { NO } from '../../../engine/literal.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import type { Layout } from './layout.ts';

/** A named technique. It rules digits out, and is looked for again wherever a cell has changed. */
export abstract class Pattern implements Rule {
  readonly tier: number;
  readonly layout: Layout;

  constructor(layout: Layout, tier: number) {
    this.layout = layout;
    this.tier = tier;
  }

  propagateAll(store: Store): void {
    this.examine(store, this.layout.everyCell);
  }

  propagate(store: Store, from: number): void {
    this.examine(store, this.layout.changedCells(store, from));
  }

  abstract explain(store: Store, site: number, detail: number, literal: number, reason: number[]): void;

  /** Finds every instance that rests on one of the cells. */
  protected abstract examine(store: Store, cells: readonly number[]): void;

  /** A digit is in one of `places`, so it is in no cell that sees them all. */
  protected strikeAround(
    store: Store,
    places: readonly number[],
    digit: number,
    site: number,
    detail: number,
  ): void {
    const { layout } = this;
    for (const cell of layout.peers[places[0]]) {
      const variable = layout.variable(cell, digit);
      if (store.value[variable] === NO) continue;
      let seen = 1;
      while (seen < places.length && layout.see(places[seen], cell)) seen++;
      if (seen === places.length) store.force(variable, NO, site, detail);
    }
  }
}
