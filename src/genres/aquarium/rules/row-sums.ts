import { SMALL_BITS } from '../../../base/bits.ts';
import { NO, OPEN, YES } from '../../../engine/literal.ts';
import { PATTERN } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import { NONE } from '../../../geometry/grid.ts';
import type { Basins } from './basins.ts';
import { LineRule } from './line-rule.ts';

/** Sums are kept as the bits of one integer. */
const LARGEST_SUM = SMALL_BITS - 1;

/** The widths of a row's wet layers add up to its total. */
export class RowSums extends LineRule {
  readonly tier = PATTERN;
  /** After `measure`: the row's undecided layers, and their widths. */
  readonly layers: Int32Array;
  readonly widths: Int32Array;
  count = 0;
  private openWidth = 0;
  private readonly sumsBefore: Int32Array;

  constructor(basins: Basins) {
    super(basins);
    this.layers = new Int32Array(basins.grid.width);
    this.widths = new Int32Array(basins.grid.width);
    this.sumsBefore = new Int32Array(basins.grid.width + 1);
  }

  /** Returns how many wet cells the undecided layers must give. */
  measure(value: Int8Array, row: number): number {
    const { layerOf, nextInLayer, grid, totals } = this.basins;
    let missing = totals[row];
    this.count = this.openWidth = 0;
    for (let layer = row * grid.width, end = layer + grid.width; layer < end; layer++) {
      if (layerOf[layer] !== layer) continue;
      let width = 0;
      let known = OPEN;
      for (let cell = layer; cell !== NONE; cell = nextInLayer[cell], width++) known |= value[cell];
      if (known === YES) missing -= width;
      if (known !== OPEN) continue;
      this.layers[this.count] = layer;
      this.widths[this.count++] = width;
      this.openWidth += width;
    }
    return missing;
  }

  explain(store: Store, row: number, _detail: number, _literal: number, reason: number[]): void {
    for (const cell of this.basins.cellsOf(row))
      if (store.value[cell] !== OPEN) reason.push(store.fact(cell));
  }

  protected examine(store: Store, line: number): void {
    const { widths, sumsBefore, basins } = this;
    if (!basins.isRow(line)) return;
    const missing = this.measure(store.value, line);
    // Choosing the wet layers and choosing the dry ones are the same task, so take the smaller sum.
    const target = Math.min(missing, this.openWidth - missing);
    const chosen = target === missing ? YES : NO;
    if (target > LARGEST_SUM) return;
    sumsBefore[0] = 1;
    for (let index = 0; index < this.count; index++) {
      sumsBefore[index + 1] =
        sumsBefore[index] | (widths[index] > target ? 0 : sumsBefore[index] << widths[index]);
    }
    let wanted = 1 << target;
    if (target < 0 || (sumsBefore[this.count] & wanted) === 0) {
      store.fail(line, 0);
      return;
    }
    for (let index = this.count - 1; index >= 0; index--) {
      const wantedIfChosen = widths[index] > target ? 0 : wanted >> widths[index];
      const canChoose = (sumsBefore[index] & wantedIfChosen) !== 0;
      if (!canChoose || (sumsBefore[index] & wanted) === 0) {
        for (let cell = this.layers[index]; cell !== NONE; cell = basins.nextInLayer[cell]) {
          store.force(cell, canChoose ? chosen : -chosen, line, 0);
        }
      }
      wanted |= wantedIfChosen;
    }
  }
}
