import type { Task } from '../base/control.ts';
import type { Level } from '../base/levels.ts';
import type { Draft } from './draft.ts';
import type { Order } from './order.ts';
import { X } from './x.ts';

export interface Effort {
  /** How many changes in a row may fail to reach a new low. */
  readonly patience: number;
  /** The most that a change may worsen the draft. Most are allowed far less. */
  readonly slack: number;
}

const PAUSE_EVERY = 16;

/** Changes a draft where deduction stops, until the level finishes it. Returns false on giving up. */
export function* repair(
  draft: Draft,
  { random }: Order,
  level: Level,
  { patience, slack }: Effort,
): Task<boolean> {
  const { deducer } = draft;
  deducer.solve(level);
  let open = deducer.openVariables();
  let cost = open.length + draft.price();
  let lowest = cost;
  const atFirst = Math.max(1, open.length);
  for (let tries = 1, lastGain = 0; open.length > 0 || !draft.isPresentable(); tries++) {
    if (tries - lastGain > patience) {
      X.giveup = (X.giveup ?? 0) + 1;
      X.left?.push(open.length);
      return false;
    }
    if (tries % PAUSE_EVERY === 0) yield Math.max(0, 1 - open.length / atFirst);
    if (!draft.change(open)) continue;
    const allowed = cost + (slack >> random.below(8));
    const price = draft.price();
    X.evals = (X.evals ?? 0) + 1;
    if (price > allowed || price + deducer.solve(level) > allowed) {
      draft.revert();
      continue;
    }
    open = deducer.openVariables();
    cost = open.length + price;
    if (cost >= lowest) continue;
    lowest = cost;
    lastGain = tries;
  }
  return true;
}
