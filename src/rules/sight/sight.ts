import { literalOf, NO, YES } from '../../engine/literal.ts';
import { BASIC } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { NONE } from '../../geometry/grid.ts';
import { ViewRule } from './view-rule.ts';

/** Details. `OVERSHOOT` and `REACH` have their direction added. */
export const SEES_TOO_MANY = 0;
export const SEES_TOO_FEW = 1;
export const SEES_ENOUGH = 2;
export const NEEDS_ALL = 3;
export const OVERSHOOT = 4;
export const REACH = 8;

/** A number lies between the cells that it surely sees and those that it may see. */
export class Sight extends ViewRule {
  readonly tier = BASIC;
  protected readonly gaps = 1;

  examine(store: Store, cell: number): void {
    const { views } = this;
    const { least, most, ifOpened } = views;
    views.measure(store.value, cell);
    const missing = views.numbers[cell] - 1 - least[0] - least[1] - least[2] - least[3];
    const spare = most[0] + most[1] + most[2] + most[3] + 1 - views.numbers[cell];
    if (missing < 0 || spare < 0) {
      store.fail(cell, missing < 0 ? SEES_TOO_MANY : SEES_TOO_FEW);
      return;
    }
    for (let direction = 0; direction < 4; direction++) {
      const seen = least[direction];
      if (ifOpened[direction] - seen > missing) {
        const detail = missing === 0 ? SEES_ENOUGH : OVERSHOOT + direction;
        store.force(views.cellAt(cell, direction, seen + 1), YES, cell, detail);
      }
      for (let distance = seen + 1; distance <= most[direction] - spare; distance++) {
        const detail = spare === 0 ? NEEDS_ALL : REACH + direction;
        store.force(views.cellAt(cell, direction, distance), NO, cell, detail);
      }
    }
  }

  explain(store: Store, cell: number, detail: number, literal: number, reason: number[]): void {
    const { views } = this;
    views.measure(store.value, cell);
    const tooFew = detail === SEES_TOO_FEW || detail === NEEDS_ALL || detail >= REACH;
    const target = literal >> 1;
    for (let direction = 0; direction < 4; direction++) {
      if (tooFew) {
        const stopper = views.stopper(store.value, cell, direction);
        if (stopper !== NONE && !this.liesInView(cell, direction, target))
          reason.push(literalOf(stopper, YES));
        continue;
      }
      const length = detail === OVERSHOOT + direction ? views.ifOpened[direction] : views.least[direction];
      for (let distance = 1; distance <= length; distance++) {
        const seen = views.cellAt(cell, direction, distance);
        if (seen !== target) reason.push(literalOf(seen, NO));
      }
    }
  }

  private liesInView(cell: number, direction: number, target: number): boolean {
    const distance = (target - cell) / this.views.grid.strides[direction];
    return (
      target >= 0 && Number.isInteger(distance) && distance > 0 && distance <= this.views.most[direction]
    );
  }
}
