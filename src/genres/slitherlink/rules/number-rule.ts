import { IntSet } from '../../../base/int-set.ts';
import { OPEN } from '../../../engine/literal.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import { type Field, NO_NUMBER } from './field.ts';

/** A technique that looks at a number again whenever a border at one of its corners gets a mark. */
export abstract class NumberRule implements Rule {
  readonly tier: number;
  readonly field: Field;
  private readonly examined: IntSet;

  constructor(field: Field, tier: number) {
    this.tier = tier;
    this.field = field;
    this.examined = new IntSet(field.grid.cellCount);
  }

  propagateAll(store: Store): void {
    const { numbers } = this.field;
    for (let cell = 0; cell < numbers.length; cell++) if (this.isLive(store, cell)) this.examine(store, cell);
  }

  propagate(store: Store, from: number): void {
    const { field, examined } = this;
    const { cellsAtDot, dots } = field;
    examined.clear();
    for (let at = from; at < store.visible; at++) {
      for (let index = 0; index < 8; index++) {
        const cell = cellsAtDot[4 * dots.ends[(store.trail[at] & ~1) + (index >> 2)] + (index & 3)];
        if (this.isLive(store, cell) && examined.add(cell)) this.examine(store, cell);
      }
    }
  }

  abstract explain(store: Store, site: number, detail: number, literal: number, reason: number[]): void;

  /** Whether a cell has a number and an open side. Round any other, the basic rules find all that there is. */
  protected isLive({ value }: Store, cell: number): boolean {
    if (this.field.numberIn(cell) === NO_NUMBER) return false;
    for (let at = 4 * cell; at < 4 * cell + 4; at++) if (value[this.field.sides[at]] === OPEN) return true;
    return false;
  }

  protected abstract examine(store: Store, cell: number): void;
}
