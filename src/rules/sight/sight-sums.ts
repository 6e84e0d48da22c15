import { lowestBit, SMALL_BITS } from '../../base/bits.ts';
import { NO, OPEN, YES } from '../../engine/literal.ts';
import { PATTERN } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { NONE } from '../../geometry/grid.ts';
import { ViewRule } from './view-rule.ts';

/** Sums are kept as the bits of one integer. */
const LARGEST_SUM = SMALL_BITS - 1;

/**
 * A view cannot end just before an unshaded cell, and the four lengths must add up to the number.
 * A detail is a direction.
 */
export class SightSums extends ViewRule {
  readonly tier = PATTERN;
  /** By direction, after `weigh`: bit k says that the view can end k cells past those surely seen. */
  readonly endings = new Int32Array(4);
  /** The endings that the other directions can complete. */
  readonly fitting = new Int32Array(4);
  protected readonly gaps = LARGEST_SUM + 1;
  private readonly sumsBefore = new Int32Array(5);

  /** Returns false if the number lacks nothing, or too much to weigh. */
  weigh(value: Int8Array, cell: number): boolean {
    const { views, endings, sumsBefore } = this;
    const { least, most, grid } = views;
    views.measure(value, cell);
    const missing = views.numbers[cell] - 1 - least[0] - least[1] - least[2] - least[3];
    if (missing <= 0 || missing > LARGEST_SUM) return false;
    sumsBefore[0] = 1;
    for (let direction = 0; direction < 4; direction++) {
      const longest = Math.min(missing, most[direction] - least[direction]);
      let last = views.cellAt(cell, direction, least[direction]);
      endings[direction] = sumsBefore[direction + 1] = 0;
      for (let extra = 0; extra <= longest; extra++) {
        last = grid.neighbours[4 * last + direction];
        if (last !== NONE && value[last] === NO) continue;
        endings[direction] |= 1 << extra;
        sumsBefore[direction + 1] |= sumsBefore[direction] << extra;
      }
    }
    let wanted = 1 << missing;
    for (let direction = 3; direction >= 0; direction--) {
      let wantedBefore = 0;
      this.fitting[direction] = 0;
      for (let rest = endings[direction]; rest !== 0; rest &= rest - 1) {
        const extra = lowestBit(rest);
        wantedBefore |= wanted >> extra;
        if ((wanted >> extra) & sumsBefore[direction]) this.fitting[direction] |= 1 << extra;
      }
      wanted = wantedBefore;
    }
    return true;
  }

  examine(store: Store, cell: number): void {
    if (!this.weigh(store.value, cell)) return;
    const { views } = this;
    for (let direction = 0; direction < 4; direction++) {
      const fitting = this.fitting[direction];
      if (fitting === 0) {
        store.fail(cell, direction);
        return;
      }
      const length = views.least[direction] + lowestBit(fitting);
      for (let distance = views.least[direction] + 1; distance <= length; distance++) {
        store.force(views.cellAt(cell, direction, distance), NO, cell, direction);
      }
      if ((fitting & (fitting - 1)) === 0 && length < views.most[direction]) {
        store.force(views.cellAt(cell, direction, length + 1), YES, cell, direction);
      }
    }
  }

  explain(store: Store, cell: number, _detail: number, _literal: number, reason: number[]): void {
    const { grid, numbers } = this.views;
    for (let direction = 0; direction < 4; direction++) {
      for (const seen of grid.ray(cell, direction).slice(0, numbers[cell])) {
        if (store.value[seen] !== OPEN) reason.push(store.fact(seen));
        if (store.value[seen] === YES) break;
      }
    }
  }
}
