import type { Level } from '../base/levels.ts';
import { OPEN } from '../engine/literal.ts';
import type { Deducer } from './deducer.ts';
import { levelBelow, REASONING } from './levels.ts';

export interface Sticking {
  /** Counted no further than the limit. */
  readonly points: number;
  /** How many variables are open at the last of them. */
  readonly open: number;
}

/**
 * Counts how often the level below gets stuck, if each time it is given every step that the level itself
 * could then take. No solver gets through with fewer steps of the level. Returns `null` if the level is
 * stuck too.
 */
export function findStickingPoints(deducer: Deducer, level: Level, limit: number): Sticking | null {
  const { store, engine } = deducer;
  const reasoning = REASONING[level];
  let points = 0;
  let open = 0;
  engine.reset();
  while (deducer.advance(levelBelow(level)) > 0) {
    open = store.openCount;
    if (++points === limit) return deducer.advance(level) === 0 ? { points, open } : null;
    const before = store.size;
    const refuted = deducer.refutable(reasoning);
    engine.round(reasoning.tiers);
    for (const { literal } of refuted) if (store.value[literal >> 1] === OPEN) store.assume(literal ^ 1);
    if (store.size === before) return null;
  }
  return { points, open };
}
