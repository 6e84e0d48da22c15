import type { Level } from '../base/levels.ts';
import { Stamps } from '../base/stamps.ts';
import type { Engine } from '../engine/engine.ts';
import { literalOf, OPEN } from '../engine/literal.ts';
import { BASIC } from '../engine/rule.ts';
import type { Store } from '../engine/store.ts';
import { REASONING, type Reasoning } from './levels.ts';
import { engineFor, type Model } from './model.ts';

/** Finds all that follows at a level, for a puzzle that has the given answer and perhaps others. */
export class Deducer {
  readonly engine: Engine;
  readonly store: Store;
  /** Sound reasoning never refutes a true literal, so only its opposites need trying. */
  readonly answer: Int8Array;
  /** Literals whose what-if is known to lead nowhere in the present state. */
  private readonly harmless: Stamps;
  /** Variables that a what-if decided lately. Generators solve much the same puzzle over and over. */
  private readonly promise: Uint8Array;

  constructor(model: Model, answer: Int8Array) {
    this.engine = engineFor(model);
    this.store = this.engine.store;
    this.answer = answer;
    this.harmless = new Stamps(2 * model.variableCount);
    this.promise = new Uint8Array(model.variableCount);
  }

  /** Starts afresh, and returns the number of variables that the level leaves open. */
  solve(level: Level): number {
    this.engine.reset();
    return this.advance(level);
  }

  /** Goes on from the present state, and returns the number of variables that the level leaves open. */
  advance(level: Level): number {
    const reasoning = REASONING[level];
    const { store } = this;
    this.settle(reasoning.tiers);
    while (reasoning.rounds > 0 && store.openCount > 0) {
      this.harmless.clear();
      if (!this.sweep(reasoning, true) && !this.sweep(reasoning, false)) break;
      this.settle(reasoning.tiers);
    }
    return store.openCount;
  }

  openVariables(): number[] {
    const { value } = this.store;
    const open: number[] = [];
    for (let variable = 0; variable < value.length; variable++)
      if (value[variable] === OPEN) open.push(variable);
    return open;
  }

  settle(tiers: number): void {
    if (!this.engine.settle(tiers)) throw new Error('A rule contradicts the answer.');
  }

  /**
   * Assumes a literal and runs rounds. Returns the round in which a rule breaks, leaving the conflict in the
   * store for the caller to undo; or else 0. The basic rules must be settled.
   */
  assume(literal: number, { rounds }: Reasoning): number {
    const { engine, store } = this;
    const start = store.size;
    store.assume(literal);
    if (!engine.tidy()) return 1;
    for (let round = 1; round <= rounds; round++) {
      const before = store.size;
      if (!engine.round(BASIC)) return round;
      if (store.size > before) continue;
      for (let at = start; at < before; at++) this.harmless.add(store.trail[at]);
      break;
    }
    return 0;
  }

  /** The false literals whose what-if fails, each with the round in which it does. */
  refutable(reasoning: Reasoning): { literal: number; round: number }[] {
    const found: { literal: number; round: number }[] = [];
    this.harmless.clear();
    for (let variable = 0; variable < this.answer.length; variable++) {
      const round = this.store.value[variable] === OPEN ? this.refute(variable, reasoning) : 0;
      if (round > 0) found.push({ literal: literalOf(variable, -this.answer[variable]), round });
    }
    return found;
  }

  private refute(variable: number, reasoning: Reasoning): number {
    const literal = literalOf(variable, -this.answer[variable]);
    if (this.harmless.has(literal)) return 0;
    const start = this.store.size;
    const round = this.assume(literal, reasoning);
    this.engine.undo(start);
    return round;
  }

  /** Tries a what-if on each promising variable, or on each other one. Returns true if one failed. */
  private sweep(reasoning: Reasoning, promising: boolean): boolean {
    const { store, answer, promise } = this;
    const before = store.size;
    for (let variable = 0; variable < answer.length; variable++) {
      if (store.value[variable] !== OPEN || (promise[variable] === 1) !== promising) continue;
      if (this.refute(variable, reasoning) === 0) continue;
      promise[variable] = 1;
      store.assume(literalOf(variable, answer[variable]));
      this.settle(BASIC);
      this.harmless.clear();
    }
    return store.size > before;
  }
}
