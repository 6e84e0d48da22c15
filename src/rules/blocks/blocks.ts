import { OPEN } from '../../engine/literal.ts';
import { BASIC, type Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import type { Grid } from '../../geometry/grid.ts';

/** The values of a 2x2 block's cells, in reading order. */
export type BlockPattern = readonly [number, number, number, number];

const NOTHING = -1;
const BROKEN = 8;

/** For each of a block's 81 states: `NOTHING`, `BROKEN`, or twice a corner, plus one if it must be `NO`. */
export function forbidding(patterns: readonly BlockPattern[]): Int8Array {
  const verdicts = new Int8Array(81).fill(NOTHING);
  const stateOf = (values: readonly number[]): number =>
    values.reduce((state, value) => 3 * state + value + 1, 0);
  for (const pattern of patterns) {
    verdicts[stateOf(pattern)] = BROKEN;
    pattern.forEach((value, corner) => {
      verdicts[stateOf(pattern.with(corner, OPEN))] = 2 * corner + (value > 0 ? 1 : 0);
    });
  }
  return verdicts;
}

/** No 2x2 block shows a forbidden pattern. A site is a block's top left cell. */
export class Blocks implements Rule {
  readonly tier = BASIC;
  private readonly grid: Grid;
  private readonly verdicts: Int8Array;

  constructor(grid: Grid, verdicts: Int8Array) {
    this.grid = grid;
    this.verdicts = verdicts;
  }

  cellsOf(block: number): number[] {
    return [block, block + 1, block + this.grid.width, block + this.grid.width + 1];
  }

  propagateAll(store: Store): void {
    this.propagate(store, 0);
  }

  propagate(store: Store, from: number): void {
    const { diagonals, width } = this.grid;
    for (let at = from; at < store.visible; at++) {
      const cell = store.trail[at] >> 1;
      if (diagonals[4 * cell] >= 0) this.examine(store, cell - width);
      if (diagonals[4 * cell + 1] >= 0) this.examine(store, cell);
      if (diagonals[4 * cell + 2] >= 0) this.examine(store, cell - 1);
      if (diagonals[4 * cell + 3] >= 0) this.examine(store, cell - width - 1);
    }
  }

  explain(store: Store, block: number, _detail: number, _literal: number, reason: number[]): void {
    for (const cell of this.cellsOf(block)) if (store.value[cell] !== OPEN) reason.push(store.fact(cell));
  }

  private examine(store: Store, block: number): void {
    const { value } = store;
    const below = block + this.grid.width;
    const verdict =
      this.verdicts[27 * value[block] + 9 * value[block + 1] + 3 * value[below] + value[below + 1] + 40];
    if (verdict === NOTHING) return;
    if (verdict === BROKEN) store.fail(block, 0);
    else store.force((verdict & 4 ? below : block) + ((verdict >> 1) & 1), verdict & 1 ? -1 : 1, block, 0);
  }
}
