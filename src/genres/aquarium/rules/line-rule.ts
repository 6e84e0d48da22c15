import { IntSet } from '../../../base/int-set.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import { type Basins, NO_TOTAL } from './basins.ts';

/** A rule that looks at one line with a total at a time. A site is a line. */
export abstract class LineRule implements Rule {
  abstract readonly tier: number;
  readonly basins: Basins;
  private readonly examined: IntSet;

  constructor(basins: Basins) {
    this.basins = basins;
    this.examined = new IntSet(basins.totals.length);
  }

  propagateAll(store: Store): void {
    this.examined.clear();
    for (let line = 0; line < this.basins.totals.length; line++) this.visit(store, line);
  }

  propagate(store: Store, from: number): void {
    const { width, height } = this.basins.grid;
    this.examined.clear();
    for (let at = from; at < store.visible; at++) {
      const cell = store.trail[at] >> 1;
      const row = (cell / width) | 0;
      this.visit(store, row);
      this.visit(store, height + cell - row * width);
    }
  }

  abstract explain(store: Store, line: number, detail: number, literal: number, reason: number[]): void;

  protected abstract examine(store: Store, line: number): void;

  private visit(store: Store, line: number): void {
    if (this.examined.add(line) && this.basins.totals[line] !== NO_TOTAL) this.examine(store, line);
  }
}
