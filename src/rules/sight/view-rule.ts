import type { Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import type { Views } from './views.ts';

/** A rule that looks at one number at a time. A site is the number's cell. */
export abstract class ViewRule implements Rule {
  abstract readonly tier: number;
  readonly views: Views;
  /** Past how many open cells an unshaded cell can matter to a number. */
  protected abstract readonly gaps: number;

  constructor(views: Views) {
    this.views = views;
  }

  propagateAll(store: Store): void {
    const { numbers } = this.views;
    for (let cell = 0; cell < numbers.length; cell++) if (numbers[cell] >= 0) this.examine(store, cell);
  }

  propagate(store: Store, from: number): void {
    const count = this.views.findAffected(store, from, this.gaps);
    for (let index = 0; index < count; index++) this.examine(store, this.views.affected[index]);
  }

  abstract examine(store: Store, cell: number): void;

  abstract explain(store: Store, cell: number, detail: number, literal: number, reason: number[]): void;
}
