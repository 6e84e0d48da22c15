import type { Task } from '../base/control.ts';
import type { Level } from '../base/levels.ts';
import { cellOf } from '../deduce/model.ts';
import type { Draft } from './draft.ts';
import type { Order } from './order.ts';

export interface Effort {
  /** How many changes in a row may fail to reach a new low. */
  readonly patience: number;
  /** The most that one change may worsen the draft. Most are allowed far less. */
  readonly slack: number;
}

/** Changes a draft where deduction stops, until the level finishes it. Returns false on giving up. */
export function* repair(
  draft: Draft,
  { random, grid }: Order,
  level: Level,
  { patience, slack }: Effort,
): Task<boolean> {
  const { deducer } = draft;
  const atFirst = Math.max(1, deducer.solve(level));
  let open = deducer.openVariables();
  let cost = open.length + (draft.price?.() ?? 0);
  let lowest = cost;
  for (let failures = 0; open.length > 0 || draft.flaws?.(); failures++) {
    if (failures > patience) return false;
    let cell = open.length === 0 ? random.below(grid.cellCount) : draft.focus?.(open);
    cell ??= cellOf(grid, random.pick(open));
    if (!draft.change(cell)) continue;
    const allowed = cost + (slack >> random.below(8));
    const price = draft.price?.() ?? 0;
    if (price > allowed || price + deducer.solve(level) > allowed) {
      draft.revert();
    } else {
      open = deducer.openVariables();
      cost = open.length + price;
    }
    if (cost < lowest) {
      lowest = cost;
      failures = 0;
    }
    yield Math.max(0, 1 - open.length / atFirst);
  }
  return true;
}

/** Makes so many changes anywhere, and keeps those that do not raise a cost that needs no solving. */
export function polish(draft: Draft, { random, grid }: Order, tries: number, costOf: () => number): void {
  let cost = costOf();
  for (let left = tries; left > 0 && cost > 0; left--) {
    if (!draft.change(random.below(grid.cellCount))) continue;
    const changed = costOf();
    if (changed <= cost) cost = changed;
    else draft.revert();
  }
}
