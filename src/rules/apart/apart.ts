import { literalOf, NO, YES } from '../../engine/literal.ts';
import { BASIC, type Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { type Grid, NONE } from '../../geometry/grid.ts';

/** Shaded cells never touch. A site is a shaded cell. */
export class Apart implements Rule {
  readonly tier = BASIC;
  private readonly grid: Grid;

  constructor(grid: Grid) {
    this.grid = grid;
  }

  propagateAll(store: Store): void {
    this.propagate(store, 0);
  }

  propagate(store: Store, from: number): void {
    const { neighbours, cellCount } = this.grid;
    for (let at = from; at < store.visible; at++) {
      const literal = store.trail[at];
      const cell = literal >> 1;
      if (literal & 1 || cell >= cellCount) continue;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        if (neighbours[side] !== NONE) store.force(neighbours[side], NO, cell, 0);
      }
    }
  }

  explain(_store: Store, cell: number, _detail: number, _literal: number, reason: number[]): void {
    reason.push(literalOf(cell, YES));
  }
}
