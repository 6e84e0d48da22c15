import type { Task } from '../base/control.ts';
import type { Level } from '../base/levels.ts';
import type { Deducer } from '../deduce/deducer.ts';
import { levelBelow } from '../deduce/levels.ts';
import { findStickingPoints } from '../deduce/sticking-points.ts';
import { stickingPointsFor } from './demands.ts';
import type { Draft } from './draft.ts';
import type { Order } from './order.ts';
import { X } from './x.ts';

/** Above any number of open variables. */
const POINT = 10_000;
/** Above any hardness at the level below. */
const LEVEL = 100 * POINT;
const POINTS_BELOW = 6;
const UNFINISHED = -1;

/**
 * Rises as a draft nears the wanted sticking points: with each point, and with how much is open at the last.
 * While it has none, the sticking points of the level below show the way.
 */
function hardness(deducer: Deducer, level: Level, wanted: number, toBeat: number): number {
  if (X.pre && deducer.solve(level) > 0) return UNFINISHED;
  const sticking = findStickingPoints(deducer, level, wanted);
  if (!sticking) return UNFINISHED;
  if (sticking.points > 0) return LEVEL + POINT * sticking.points + sticking.open;
  if (level === 'medium' || toBeat >= LEVEL) return 0;
  const below = findStickingPoints(deducer, levelBelow(level), POINTS_BELOW);
  return below ? POINT * below.points + below.open : 0;
}

/** Changes a finished draft until it needs its level often enough. Returns false on giving up. */
export function* harden(draft: Draft, order: Order, patience: number): Task<boolean> {
  const wanted = stickingPointsFor(order);
  if (wanted === 0) return true;
  let current = hardness(draft.deducer, order.level, wanted, 0);
  if (X.once) {
    (X.h ??= [0, 0, 0, 0])[current < LEVEL ? 0 : Math.floor((current - LEVEL) / POINT)]++;
    return true;
  }
  let proxy = X.px === undefined ? 0 : draft.deducer.solve('easy');
  for (let tries = 1, lastGain = 0; current < LEVEL + POINT * wanted; tries++) {
    if (tries - lastGain > patience) {
      X.hgiveup = (X.hgiveup ?? 0) + 1;
      return false;
    }
    if (!draft.change([])) continue;
    const easyOpen = X.px === undefined ? 0 : draft.deducer.solve('easy');
    if (easyOpen < proxy - (X.px ?? 0)) {
      draft.revert();
      continue;
    }
    X.hevals = (X.hevals ?? 0) + 1;
    const changed = draft.isPresentable()
      ? hardness(draft.deducer, order.level, wanted, current)
      : UNFINISHED;
    if (changed === UNFINISHED) X.moves = (X.moves ?? 0) + 1000;
    if (changed > current) lastGain = tries;
    if (changed >= current || (changed >= 0 && current < LEVEL && easyOpen > proxy)) {
      current = changed;
      proxy = easyOpen;
    } else draft.revert();
    yield Math.max(0, current - LEVEL) / (POINT * (wanted + 1));
  }
  return true;
}
