import { NO } from '../../../engine/literal.ts';
import type { Store } from '../../../engine/store.ts';
import { membersOf, sizeOf } from './layout.ts';
import { Pattern } from './pattern.ts';

/**
 * A cell's digit must also be in a region beside it. If only one cell there could take it without touching, the
 * two are equal. A site is the cell, and a detail its twin.
 */
export class Twins extends Pattern {
  explain(store: Store, cell: number, twin: number, _literal: number, reason: number[]): void {
    const { layout } = this;
    const digits = layout.candidates(store, cell);
    const others = layout.mates(twin).filter((other) => other !== twin && !layout.see(cell, other));
    layout.addExclusions(store, [cell], ~digits, reason);
    layout.addExclusions(store, others, digits, reason);
  }

  protected examine(store: Store, changed: readonly number[]): void {
    const { layout } = this;
    const nearby = new Set(changed);
    for (const region of layout.regionsAt(changed))
      for (const cell of layout.regions[region]) for (const peer of layout.peers[cell]) nearby.add(peer);
    for (const cell of nearby) {
      const digits = layout.candidates(store, cell);
      if (sizeOf(digits) < 2) continue;
      for (const region of layout.regionsAt(layout.peers[cell]))
        if (region !== layout.regionOf[cell]) this.compare(store, cell, digits, layout.regions[region]);
    }
  }

  private compare(store: Store, cell: number, digits: number, region: readonly number[]): void {
    const { layout } = this;
    if (digits >> region.length !== 0) return;
    const twins = region.filter(
      (other) => layout.candidates(store, other) & digits && !layout.see(cell, other),
    );
    if (twins.length !== 1) return;
    for (const digit of membersOf(layout.candidates(store, twins[0]) & ~digits))
      store.force(layout.variable(twins[0], digit), NO, cell, twins[0]);
  }
}
