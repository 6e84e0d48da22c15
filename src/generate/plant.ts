import type { Task } from '../base/control.ts';
import type { Level } from '../base/levels.ts';
import type { Deducer } from '../deduce/deducer.ts';
import { REASONING, type Reasoning } from '../deduce/levels.ts';
import { countWhatIfs, findStickingPoints } from '../deduce/sticking-points.ts';
import { isCompact, stickingPointsFor } from './demands.ts';
import type { Order } from './order.ts';
import { type Switches, thin } from './thin.ts';

/** The clues that an answer offers. One that is given must stay so when the engine is reset. */
export interface Stock extends Switches {
  readonly deducer: Deducer;
  /** Each is the number of a cell where it stands. None is given at first. */
  readonly clues: readonly number[];
  /** So many are shown even if fewer would do. */
  readonly least?: number;
}

/** The what-ifs that are few enough on a compact grid. A larger one may have twice as many. */
const FEW_WHAT_IFS: Readonly<Record<Level, number>> = { easy: 0, medium: 0, hard: 5, expert: 12 };
/** On a large grid, the hard steps are planted among the clues of so many cells. */
const ZONE_CELLS = 200;
/** There, the work on the other clues is worth several tries. */
const ZONE_TRIES = 4;

/** What does the work outside the hard steps. */
function routineFor(level: Level): Reasoning {
  return level === 'easy' ? REASONING.easy : { ...REASONING.medium, rounds: 0 };
}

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

  /** Shows `fixed`, and those of `candidates` that are needed when each is tried in random order. Returns the others. */
  *thinOut(fixed: readonly number[], candidates: readonly number[], reasoning: Reasoning): Task<number[]> {
    const { stock } = this;
    const shuffled = this.order.random.shuffle([...candidates]);
    this.show(fixed);
    stock.deducer.solve(reasoning);
    const kept = yield* thin(stock.deducer, reasoning, shuffled, stock);
    this.show([...fixed, ...kept]);
    return without(shuffled, kept);
  }

  /** Shows those of some clues that save a what-if, until few are left. */
  *ease(clues: readonly number[]): Task<void> {
    const { level, grid } = this.order;
    const few = FEW_WHAT_IFS[level] * (isCompact(grid) ? 1 : 2);
    let count = countWhatIfs(this.stock.deducer);
    for (const clue of clues) {
      if (count <= few) return;
      const before = this.shown;
      this.show([...before, clue]);
      const fewer = countWhatIfs(this.stock.deducer);
      if (fewer < count && this.needsLevel()) count = fewer;
      else this.show(before);
      yield 1;
    }
  }

  /** Shows some clues until `most` are on show, but none that would make the puzzle too easy. */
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

  /** Thins the zone with all of the level's reasoning. Returns false if the level below can still do too much. */
  *plantSteps(zone: readonly number[]): Task<boolean> {
    const { grid, level } = this.order;
    const fixed = without(this.shown, zone);
    for (let tries = isCompact(grid) ? 1 : ZONE_TRIES; tries > 0; tries--) {
      const dropped = yield* this.thinOut(fixed, zone, REASONING[level]);
      if (!this.needsLevel()) continue;
      yield* this.ease(dropped);
      return true;
    }
    return false;
  }
}

function without(clues: readonly number[], others: readonly number[]): number[] {
  const gone = new Set(others);
  return clues.filter((clue) => !gone.has(clue));
}

/** The clues among which the level's what-ifs are planted. They are thinned last, so that they have most room. */
function zoneOf({ grid, level, random }: Order, clues: readonly number[]): readonly number[] {
  if (FEW_WHAT_IFS[level] === 0) return [];
  const centre = random.pick(clues);
  return clues
    .toSorted((a, b) => grid.distance(a, centre) - grid.distance(b, centre))
    .slice(0, Math.ceil((clues.length * ZONE_CELLS) / grid.cellCount));
}

/**
 * Chooses which of an answer's clues to show, and leaves them given. Named techniques do all the work, but for the
 * few harder steps that the level asks for. Returns `null` if this answer gives no such puzzle.
 */
export function* plant(order: Order, stock: Stock): Task<readonly number[] | null> {
  const routine = routineFor(order.level);
  const planter = new Planter(order, stock);
  planter.show(stock.clues);
  if (stock.deducer.solve(routine) > 0) return null;
  const zone = zoneOf(order, stock.clues);
  const spare = yield* planter.thinOut(zone, without(stock.clues, zone), routine);
  if (!(zone.length > 0 ? yield* planter.plantSteps(zone) : planter.needsLevel())) return null;
  const least = stock.least ?? 0;
  if (planter.shown.length < least)
    yield* planter.restore([...spare, ...without(zone, planter.shown)], least);
  return planter.shown;
}
