import type { Task } from '../base/control.ts';
import type { Level } from '../base/levels.ts';
import type { Deducer } from '../deduce/deducer.ts';
import { REASONING, type Reasoning } from '../deduce/levels.ts';
import { findStickingPoints } from '../deduce/sticking-points.ts';
import { stickingPointsFor } from './demands.ts';
import type { Order } from './order.ts';
import { type Switches, thin } from './thin.ts';

/** The clues that an answer offers. One that is given must stay so when the engine is reset. */
export interface Stock extends Switches {
  readonly deducer: Deducer;
  /** None of them is given at first. */
  readonly clues: readonly number[];
  /** So many are shown even if fewer would do. */
  readonly least?: number;
}

const withoutWhatIfs = (level: Level): Reasoning => ({ ...REASONING[level], rounds: 0 });

/** Clues are thinned with each of these in turn, until the puzzle needs its level. */
const STAGES: Readonly<Record<Level, readonly Reasoning[]>> = {
  easy: [REASONING.easy],
  medium: [withoutWhatIfs('medium')],
  hard: [withoutWhatIfs('medium'), withoutWhatIfs('hard'), REASONING.hard],
  expert: [withoutWhatIfs('medium'), REASONING.expert],
};

class Planter {
  shown: readonly number[] = [];
  private readonly order: Order;
  private readonly stock: Stock;

  constructor(order: Order, stock: Stock) {
    this.order = order;
    this.stock = stock;
  }

  show(clues: readonly number[]): void {
    const { stock } = this;
    for (const clue of this.shown) stock.takeBack(clue);
    stock.deducer.engine.reset();
    for (const clue of clues) stock.give(clue);
    this.shown = clues;
  }

  needsLevel(): boolean {
    const wanted = stickingPointsFor(this.order);
    return (
      wanted === 0 || findStickingPoints(this.stock.deducer, this.order.level, wanted)?.points === wanted
    );
  }

  /** Drops clues in random order until each one left is needed, and returns those dropped. */
  *thinOut(reasoning: Reasoning): Task<number[]> {
    const { stock } = this;
    const candidates = this.order.random.shuffle([...this.shown]);
    this.show([]);
    stock.deducer.solve(reasoning);
    const kept = new Set(yield* thin(stock.deducer, reasoning, candidates, stock));
    this.show([...kept]);
    return candidates.filter((clue) => !kept.has(clue));
  }

  /** Shows up to `most` of some clues again, but none that would make the puzzle too easy. */
  *restore(clues: readonly number[], most: number): Task<void> {
    const before = this.shown;
    if (clues.length === 0 || before.length >= most) return;
    if (before.length + clues.length <= most) {
      this.show([...before, ...clues]);
      if (this.needsLevel()) return;
      this.show(before);
      yield 1;
    }
    if (clues.length === 1) return;
    const middle = Math.min(clues.length >> 1, most - before.length);
    yield* this.restore(clues.slice(0, middle), most);
    yield* this.restore(clues.slice(middle), most);
  }
}

/**
 * Chooses which of an answer's clues to show, and leaves them given. Named techniques do all the work, but for the
 * few harder steps that the level asks for. Returns `null` if this answer gives no such puzzle.
 */
export function* plant(order: Order, stock: Stock): Task<readonly number[] | null> {
  const [first, ...later] = STAGES[order.level];
  const planter = new Planter(order, stock);
  planter.show(stock.clues);
  if (stock.deducer.solve(first) > 0) return null;
  const spare = yield* planter.thinOut(first);
  const helpful: number[] = [];
  while (!planter.needsLevel()) {
    const stage = later.shift();
    if (!stage) return null;
    helpful.push(...(yield* planter.thinOut(stage)));
  }
  // Most of these only added what-ifs that the level below can do.
  yield* planter.restore(helpful, Number.POSITIVE_INFINITY);
  yield* planter.restore(spare, stock.least ?? 0);
  return planter.shown;
}
