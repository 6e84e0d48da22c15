import type { Task } from '../base/control.ts';
import { cellOf } from '../deduce/model.ts';
import { findStickingPoints } from '../deduce/sticking-points.ts';
import { isCompact, stickingPointsFor } from './demands.ts';
import type { Draft } from './draft.ts';
import type { Order } from './order.ts';
import { Window } from './window.ts';

/** How many changes in a row, for each cell, may fail to reach a new high. */
const PATIENCE = 12;
const WINDOW_RADIUS = 3;

/**
 * Lets a finished draft drift, among those that stay finished, until it needs its level often enough.
 * Returns false on giving up.
 */
export function* harden(draft: Draft, order: Order): Task<boolean> {
  const { deducer } = draft;
  const { random, grid, level } = order;
  const wanted = stickingPointsFor(order);
  if (wanted === 0) return true;
  const compact = isCompact(grid);
  const window = new Window(grid, deducer, WINDOW_RADIUS);
  let current = findStickingPoints(deducer, level, wanted);
  for (let failures = 0, highest = 0; current && current.points < wanted; failures++) {
    if (failures > PATIENCE * grid.cellCount) return false;
    // On a large grid, most places have no bearing on the sticking points.
    const aimed = !compact && current.points > 0 && random.chance(50);
    const cell = aimed ? cellOf(grid, random.pick(current.open)) : random.below(grid.cellCount);
    if (!draft.change(cell)) continue;
    window.moveTo(cell, []);
    const viable = !draft.flaws?.() && deducer.advance(level) === 0;
    const changed = viable ? findStickingPoints(deducer, level, wanted) : null;
    // On a compact one, holding on to a second point would forbid nearly every change.
    if (changed && changed.points >= (compact ? Math.min(1, current.points) : current.points))
      current = changed;
    else draft.revert();
    if (current.points > highest) {
      highest = current.points;
      failures = 0;
    }
    yield highest / wanted;
  }
  return current !== null;
}
