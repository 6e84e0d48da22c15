// What goes without saying: what is printed, and where a number that is written cannot be again.
import { literalOf, NO, YES } from '../../../engine/literal.ts';
import { IMPLIED, type Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import type { Layout } from './layout.ts';

/** A cell holds its given, and no number larger than its region. A cell of no region holds just its given. */
export class Printed implements Rule {
  readonly tier = IMPLIED;
  private readonly layout: Layout;
  private readonly givens: ReadonlyMap<number, number>;

  /** `givens` has the printed number of a cell. */
  constructor(layout: Layout, givens: ReadonlyMap<number, number>) {
    this.layout = layout;
    this.givens = givens;
  }

  propagateAll(store: Store): void {
    const { layout, givens } = this;
    for (const [cell, number] of givens) {
      if (number < 1 || number > layout.digitCount) store.fail(cell, 0);
      else store.force(layout.variable(cell, number - 1), YES, cell, 0);
    }
    for (const cell of layout.everyCell) {
      const size = layout.mates(cell).length;
      if (size === 0 && givens.has(cell)) continue;
      for (let digit = size; digit < layout.digitCount; digit++)
        store.force(layout.variable(cell, digit), NO, cell, 0);
    }
  }

  propagate(): void {}

  explain(): void {}
}

/** A written number is struck from the cells that see it, and others from its own. A site is its variable. */
export class NoRepeats implements Rule {
  readonly tier = IMPLIED;
  readonly layout: Layout;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  propagateAll(store: Store): void {
    this.propagate(store, 0);
  }

  propagate(store: Store, from: number): void {
    const { digitCount, peers } = this.layout;
    const { trail, value, visible } = store;
    for (let at = from; at < visible; at++) {
      if (trail[at] & 1) continue;
      const site = trail[at] >> 1;
      const digit = site % digitCount;
      const first = site - digit;
      for (let other = first; other < first + digitCount; other++)
        if (other !== site && value[other] !== NO) store.force(other, NO, site, 0);
      for (const peer of peers[first / digitCount]) {
        const other = peer * digitCount + digit;
        if (value[other] !== NO) store.force(other, NO, site, 0);
      }
    }
  }

  explain(_store: Store, site: number, _detail: number, _literal: number, reason: number[]): void {
    reason.push(literalOf(site, YES));
  }
}
