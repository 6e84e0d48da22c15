import { IntSet } from '../../../base/int-set.ts';
import { NO, YES } from '../../../engine/literal.ts';
import { BASIC, type Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import { NONE } from '../../../geometry/grid.ts';
import type { Basins } from './basins.ts';

/** Water fills its layer and those below; air its layer and those above. A site is the wet or dry cell. */
export class WaterLevel implements Rule {
  readonly tier = BASIC;
  private readonly basins: Basins;
  private readonly flooded: IntSet;
  private readonly drained: IntSet;

  constructor(basins: Basins) {
    this.basins = basins;
    this.flooded = new IntSet(basins.grid.cellCount);
    this.drained = new IntSet(basins.grid.cellCount);
  }

  propagateAll(store: Store): void {
    this.propagate(store, 0);
  }

  propagate(store: Store, from: number): void {
    const { layerOf, parent } = this.basins;
    this.flooded.clear();
    this.drained.clear();
    for (let at = from; at < store.visible; at++) {
      const cell = store.trail[at] >> 1;
      if (store.value[cell] === YES) {
        this.flood(store, layerOf[cell], cell);
        continue;
      }
      for (let layer = layerOf[cell]; layer !== NONE && this.drained.add(layer); layer = parent[layer]) {
        this.fill(store, layer, NO, cell);
      }
    }
  }

  explain(store: Store, cell: number, _detail: number, _literal: number, reason: number[]): void {
    reason.push(store.fact(cell));
  }

  private flood(store: Store, layer: number, source: number): void {
    if (!this.flooded.add(layer)) return;
    const { firstChild, nextSibling } = this.basins;
    this.fill(store, layer, YES, source);
    for (let child = firstChild[layer]; child !== NONE; child = nextSibling[child])
      this.flood(store, child, source);
  }

  private fill(store: Store, layer: number, value: number, source: number): void {
    for (let cell = layer; cell !== NONE; cell = this.basins.nextInLayer[cell])
      store.force(cell, value, source, 0);
  }
}
