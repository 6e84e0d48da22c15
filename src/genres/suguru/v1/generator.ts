import type { Task } from '../../../base/control.ts';
import { Deducer } from '../../../deduce/deducer.ts';
import { findStickingPoints } from '../../../deduce/sticking-points.ts';
import { stickingPointsFor } from '../../../generate/demands.ts';
import type { Made, Order } from '../../../generate/order.ts';
import { plant } from '../../../generate/plant.ts';
import { regionsOf, wallsBetween } from '../../../geometry/regions.ts';
import { puzzleOf } from '../../../puzzle/puzzle.ts';
import { Layout } from '../rules/layout.ts';
import { climb } from './climb.ts';
import { randomFilling } from './filling.ts';
import { Givens } from './givens.ts';

/** In larger regions, numbers bind each other too loosely for a what-if to run far. */
const TIGHT_REGION = 5;
/** The zone that holds the hard part has at most so many cells, and leaves a share for larger regions. */
const ZONE = { share: 0.8, most: 130 };
/** Small regions give numbers away, so only easy and medium puzzles are meant to have them. */
const SMALLER_PERCENT = 15;
/** The share of cells that an easy puzzle shows, even if fewer would do. */
const EASY_GIVENS = 0.28;
/** On a larger grid, the zone is worked on by itself. */
const MOST_CELLS_AT_ONCE = 150;

/** The cells nearest to a random one. On a large grid that is a corner, where the rest gives least away. */
function randomZone({ grid, random }: Order, largest: number): number[] {
  const { cellCount, width } = grid;
  const corners = [0, width - 1, cellCount - width, cellCount - 1];
  const centre = cellCount > MOST_CELLS_AT_ONCE ? random.pick(corners) : random.below(cellCount);
  const cells = random.order(cellCount).sort((a, b) => grid.distance(a, centre) - grid.distance(b, centre));
  const share = largest > TIGHT_REGION ? ZONE.share : 1;
  return cells.slice(0, Math.min(ZONE.most, Math.floor(share * cellCount)));
}

/** Whether easy reasoning is stuck as often for a solver who also knows the wings. */
function staysMedium(order: Order, { model, deducer }: Givens): boolean {
  const wanted = stickingPointsFor(order);
  return findStickingPoints(new Deducer(model, deducer.answer), order.level, wanted)?.points === wanted;
}

export function* attempt(order: Order): Task<Made | null> {
  const { grid, random, options, level } = order;
  const largest = Number(options.regionSize);
  const zone = level === 'hard' || level === 'expert' ? randomZone(order, largest) : [];
  const sizes = new Uint8Array(grid.cellCount).fill(largest);
  for (const cell of zone) sizes[cell] = TIGHT_REGION;
  const filled = randomFilling(grid, random, sizes, zone.length > 0 ? 0 : SMALLER_PERCENT);
  if (!filled?.numbers.includes(largest)) return null;

  const { numbers, labels } = filled;
  const walls = wallsBetween(grid, labels);
  const least = level === 'easy' ? Math.floor(EASY_GIVENS * grid.cellCount) : 0;
  const givens = new Givens(new Layout(grid, regionsOf(grid, walls).cells, largest), numbers, least);
  const isLarge = grid.cellCount > MOST_CELLS_AT_ONCE;
  const outside = givens.clues.filter((cell) => isLarge && !zone.includes(cell));
  const shown = yield* zone.length > 0 ? climb(order, givens, zone, outside) : plant(order, givens);
  if (!shown || (level === 'medium' && !staysMedium(order, givens))) return null;
  const clues = shown.toSorted((a, b) => a - b).map((cell) => ({ cell, value: numbers[cell] }));
  const { variables, answer } = givens.deducer;
  return { puzzle: puzzleOf('suguru', grid, { clues, walls }), answer: variables.answerOf(answer) };
}
