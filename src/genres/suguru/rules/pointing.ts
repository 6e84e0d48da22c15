import { lowestBit } from '../../../base/bits.ts';
import type { Store } from '../../../engine/store.ts';
import { Pattern } from './pattern.ts';

/** A cell that touches every place of a digit in a region cannot hold it. A site is a region, and a detail the digit. */
export class Pointing extends Pattern {
  explain(store: Store, region: number, digit: number, _literal: number, reason: number[]): void {
    this.layout.addExclusions(store, this.layout.regions[region], 1 << digit, reason);
  }

  protected examine(store: Store, changed: readonly number[]): void {
    const { layout } = this;
    for (const region of layout.regionsAt(changed)) {
      const cells = layout.regions[region];
      for (let left = layout.undecided(store, region); left !== 0; left &= left - 1) {
        const digit = lowestBit(left);
        this.strikeAround(store, layout.places(store, cells, digit), digit, region, digit);
      }
    }
  }
}
