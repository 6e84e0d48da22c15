import type { Task } from '../base/control.ts';
import type { Level } from '../base/levels.ts';
import type { Deducer } from '../deduce/deducer.ts';
import { levelBelow } from '../deduce/levels.ts';
import { cellOf } from '../deduce/model.ts';
import { findStickingPoints } from '../deduce/sticking-points.ts';
import { literalOf } from '../engine/literal.ts';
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

/** How many changes in a row may fail to make a draft harder. */
const PATIENCE = 300;
const WINDOW_RADIUS = 3;

/**
 * Rises as a draft nears the wanted sticking points: with each point, and with how much is open at the last.
 * While it has none, the sticking points of the level below show the way.
 */
function hardness(deducer: Deducer, level: Level, wanted: number, toBeat: number): number {
  const sticking = findStickingPoints(deducer, level, wanted);
  if (!sticking) return UNFINISHED;
  if (sticking.points > 0) return LEVEL + POINT * sticking.points + sticking.open;
  if (level === 'medium' || toBeat >= LEVEL) return 0;
  const below = findStickingPoints(deducer, levelBelow(level), X.pb ?? POINTS_BELOW);
  return below ? POINT * below.points + below.open : 0;
}

/** Whether the level finishes the cells around one, given all others. Most bad changes fail this cheap test. */
function finishesAround(deducer: Deducer, { grid, level }: Order, centre: number): boolean {
  const { answer, engine, store } = deducer;
  engine.reset();
  for (let variable = 0; variable < answer.length; variable++) {
    if (grid.distance(cellOf(grid, variable), centre) > (X.win ?? WINDOW_RADIUS))
      store.assume(literalOf(variable, answer[variable]));
  }
  return deducer.advance(level) === 0;
}

/** Changes a finished draft until it needs its level often enough. Returns false on giving up. */
export function* harden(draft: Draft, order: Order): Task<boolean> {
  const { deducer } = draft;
  const { random, grid, level } = order;
  const wanted = stickingPointsFor(order);
  if (wanted === 0) return true;
  let current = hardness(deducer, level, wanted, 0);
  for (let failures = 0; current < LEVEL + POINT * wanted; failures++) {
    if (failures > (X.hp ?? PATIENCE)) {
      X.hgiveup = (X.hgiveup ?? 0) + 1;
      return false;
    }
    const cell = random.below(grid.cellCount);
    if (!draft.change(cell)) continue;
    const viable = !draft.flaws?.() && finishesAround(deducer, order, cell);
    if (viable) X.hevals = (X.hevals ?? 0) + 1;
    const changed = viable ? hardness(deducer, level, wanted, current) : UNFINISHED;
    if (changed > current) failures = 0;
    if (changed >= current) current = changed;
    else draft.revert();
    yield Math.max(0, current - LEVEL) / (POINT * (wanted + 1));
  }
  return true;
}
