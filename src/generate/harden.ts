import type { Task } from '../base/control.ts';
import type { Level } from '../base/levels.ts';
import type { Deducer } from '../deduce/deducer.ts';
import { levelBelow } from '../deduce/levels.ts';
import { cellOf } from '../deduce/model.ts';
import { findStickingPoints } from '../deduce/sticking-points.ts';
import { stickingPointsFor } from './demands.ts';
import type { Draft } from './draft.ts';
import type { Order } from './order.ts';
import { Window } from './window.ts';

/** Above any number of open variables. */
const POINT = 10_000;
/** Above any hardness at the level below. */
const LEVEL = 100 * POINT;
const POINTS_BELOW = 6;

/** How many changes in a row, for each cell, may fail to reach a new high. */
const PATIENCE = 12;
const MOST_SLACK = 300;
const WINDOW_RADIUS = 3;

interface Hardness {
  readonly value: number;
  /** The variables that are open at the last sticking point. */
  readonly open: readonly number[];
}

const PLAIN: Hardness = { value: 0, open: [] };

/**
 * Rises as a draft nears the wanted sticking points: with each point, and with how much is open at the last.
 * While it has none, the sticking points of the level below show the way. `null` if the level is stuck.
 */
function hardnessOf(deducer: Deducer, level: Level, wanted: number, toBeat: Hardness): Hardness | null {
  const sticking = findStickingPoints(deducer, level, wanted);
  if (!sticking) return null;
  const { points, open } = sticking;
  if (points > 0) return { value: LEVEL + POINT * points + open.length, open };
  if (level === 'medium' || toBeat.value >= LEVEL) return PLAIN;
  const below = findStickingPoints(deducer, levelBelow(level), POINTS_BELOW);
  return below && { value: POINT * below.points + below.open.length, open: below.open };
}

/** Changes a finished draft until it needs its level often enough. Returns false on giving up. */
export function* harden(draft: Draft, order: Order): Task<boolean> {
  const { deducer } = draft;
  const { random, grid, level } = order;
  const wanted = stickingPointsFor(order);
  if (wanted === 0) return true;
  const window = new Window(grid, deducer, WINDOW_RADIUS);
  let current = hardnessOf(deducer, level, wanted, PLAIN) ?? PLAIN;
  for (let failures = 0, highest = current.value; current.value < LEVEL + POINT * wanted; failures++) {
    if (failures > PATIENCE * grid.cellCount) return false;
    // Changes where the draft is already hard are the likeliest to make it harder.
    const aimed = current.open.length > 0 && random.chance(50);
    const cell = aimed ? cellOf(grid, random.pick(current.open)) : random.below(grid.cellCount);
    if (!draft.change(cell)) continue;
    window.moveTo(cell, []);
    const viable = !draft.flaws?.() && deducer.advance(level) === 0;

    const changed = viable ? hardnessOf(deducer, level, wanted, current) : null;
    // Giving up some of what is open, though never a point, keeps the draft from settling in a rut.
    const slack = Math.min(deducer.answer.length, MOST_SLACK) >> (1 + random.below(4));
    if (changed && changed.value >= current.value - slack) current = changed;
    else draft.revert();
    if (current.value > highest) {
      highest = current.value;
      failures = 0;
    }
    yield Math.max(0, current.value - LEVEL) / (POINT * (wanted + 1));
  }
  return true;
}
