import { ActivityHeap } from './activity.ts';
import { ASSUMED } from './cause.ts';
import { Clauses } from './clauses.ts';
import type { Engine } from './engine.ts';
import { literalOf, NO, OPEN, valueIn } from './literal.ts';
import { BASIC } from './rule.ts';
import type { Store } from './store.ts';

export type Outcome = 'found' | 'none' | 'stopped';

const RESTART_UNIT = 64;
const FIRST_CLAUSE_LIMIT = 3000;
const STEPS_BETWEEN_CHECKS = 16;

/** 1, 1, 2, 1, 1, 2, 4, ... for `index` 1, 2, 3, ... */
function luby(index: number): number {
  const power = 1 << (31 - Math.clz32(index));
  return index === 2 * power - 1 ? power : luby(index - power + 1);
}

/** A complete search that learns a clause from each conflict, and asks rules for reasons only then. */
export class Search {
  /** The value to try first for each variable; afterwards, the one that it last had. */
  readonly phase: Int8Array;
  private readonly engine: Engine;
  private readonly store: Store;
  private readonly laterTiers: number;
  private readonly clauses: Clauses;
  private readonly order: ActivityHeap;
  /** Where each decision stands on the trail. */
  private readonly decisions: number[] = [];
  private readonly level: Int32Array;
  /** How much of the trail has its `level` filled in. */
  private levelled = 0;
  private readonly seen: Uint8Array;
  private conflict: number[] = [];
  private clauseLimit = FIRST_CLAUSE_LIMIT;
  private exhausted = false;

  /** The basic rules, with those of `laterTiers`, must reject every full assignment that is no answer. */
  constructor(engine: Engine, laterTiers: number) {
    const variableCount = engine.store.value.length;
    this.engine = engine;
    this.store = engine.store;
    this.laterTiers = laterTiers;
    this.clauses = new Clauses(engine.store);
    this.order = new ActivityHeap(variableCount);
    this.phase = new Int8Array(variableCount).fill(NO);
    this.level = new Int32Array(variableCount);
    this.seen = new Uint8Array(variableCount);
  }

  /** Looks for an answer, and leaves it in the store. */
  next(shouldStop: () => boolean): Outcome {
    let restarts = 1;
    let conflictsLeft = RESTART_UNIT;
    for (let steps = 1; !this.exhausted; steps++) {
      if (steps % STEPS_BETWEEN_CHECKS === 0 && shouldStop()) return 'stopped';
      if (!this.propagate()) {
        this.learn();
        conflictsLeft--;
      } else if (this.store.openCount === 0) {
        return 'found';
      } else if (conflictsLeft <= 0) {
        conflictsLeft = RESTART_UNIT * luby(++restarts);
        this.restart();
      } else {
        this.decide();
      }
    }
    return 'none';
  }

  /** Rules out the answer just found. */
  reject(): void {
    this.requireOneOf(this.decisions.map((at) => this.store.trail[at] ^ 1));
  }

  /** From now on, at least one of these literals must hold. */
  requireOneOf(wanted: readonly number[]): void {
    const { value } = this.store;
    this.backtrack(0);
    if (wanted.some((literal) => value[literal >> 1] === valueIn(literal))) return;
    const literals = wanted.filter((literal) => value[literal >> 1] === OPEN);
    if (literals.length === 0) this.exhausted = true;
    else if (literals.length === 1) this.store.assume(literals[0]);
    else this.clauses.add({ literals, glue: 0 });
  }

  private decide(): void {
    let variable = this.order.pop();
    while (this.store.value[variable] !== OPEN) variable = this.order.pop();
    this.decisions.push(this.store.size);
    this.store.assume(literalOf(variable, this.phase[variable]));
  }

  private restart(): void {
    this.backtrack(0);
    if (this.clauses.count < this.clauseLimit) return;
    this.clauses.forget();
    this.clauseLimit = Math.max(this.clauseLimit * 1.1, this.clauses.count * 1.5);
  }

  /** Returns false on a conflict, and leaves its literals in `conflict`. */
  private propagate(): boolean {
    const consistent = this.runClausesAndRules();
    const { trail, size } = this.store;
    for (; this.levelled < size; this.levelled++)
      this.level[trail[this.levelled] >> 1] = this.decisions.length;
    return consistent;
  }

  private runClausesAndRules(): boolean {
    const { engine, store } = this;
    for (;;) {
      const broken = this.clauses.propagate();
      if (broken) {
        this.conflict = broken.literals.map((literal) => literal ^ 1);
        return false;
      }
      const before = store.size;
      const consistent =
        engine.tidy() && engine.round(BASIC) && (store.size > before || engine.round(this.laterTiers));
      if (!consistent) {
        this.conflict = [];
        engine.explainConflict(this.conflict);
        return false;
      }
      if (store.size === before) return true;
    }
  }

  private learn(): void {
    const { level } = this;
    let conflictLevel = 0;
    for (const literal of this.conflict) conflictLevel = Math.max(conflictLevel, level[literal >> 1]);
    if (conflictLevel === 0) {
      this.exhausted = true;
      return;
    }
    const literals = this.firstUip(conflictLevel);
    const levels = new Set<number>();
    for (let at = 1; at < literals.length; at++) {
      const literal = literals[at];
      levels.add(level[literal >> 1]);
      if (level[literal >> 1] > level[literals[1] >> 1]) {
        literals[at] = literals[1];
        literals[1] = literal;
      }
    }
    const clause = { literals, glue: levels.size + 1 };
    this.backtrack(literals.length > 1 ? level[literals[1] >> 1] : 0);
    if (literals.length > 1) this.clauses.add(clause);
    this.clauses.fire(clause);
    this.order.decay();
  }

  /** Resolves the conflict until one literal of its level is left. That one comes first in the clause. */
  private firstUip(conflictLevel: number): number[] {
    const { seen, level, store, conflict: reason } = this;
    const learnt = [0];
    let unresolved = 0;
    for (let at = store.size - 1; ; at--) {
      for (const literal of reason) {
        const variable = literal >> 1;
        if (seen[variable] || level[variable] === 0) continue;
        seen[variable] = 1;
        this.order.bump(variable);
        if (level[variable] === conflictLevel) unresolved++;
        else learnt.push(literal ^ 1);
      }
      while (!seen[store.trail[at] >> 1]) at--;
      const literal = store.trail[at];
      seen[literal >> 1] = 0;
      if (--unresolved === 0) {
        learnt[0] = literal ^ 1;
        break;
      }
      reason.length = 0;
      this.explain(literal, reason);
    }
    for (const literal of learnt) seen[literal >> 1] = 0;
    return learnt;
  }

  private explain(literal: number, reason: number[]): void {
    if (this.store.rule[literal >> 1] !== ASSUMED) {
      this.engine.explain(literal, reason);
      return;
    }
    for (const other of this.clauses.reasons[literal >> 1]?.literals ?? []) {
      if (other !== literal) reason.push(other ^ 1);
    }
  }

  private backtrack(level: number): void {
    if (this.decisions.length <= level) return;
    const { trail, size } = this.store;
    const length = this.decisions[level];
    for (let at = length; at < size; at++) {
      this.phase[trail[at] >> 1] = valueIn(trail[at]);
      this.order.insert(trail[at] >> 1);
    }
    this.decisions.length = level;
    this.levelled = length;
    this.engine.undo(length);
    this.clauses.undo(length);
  }
}
