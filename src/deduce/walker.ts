import { type Difficulty, LEVELS, type Level } from '../base/levels.ts';
import { type Cause, keyOf } from '../engine/cause.ts';
import { literalOf, OPEN } from '../engine/literal.ts';
import { BASIC, IMPLIED } from '../engine/rule.ts';
import { type Firing, retrace, shorten, traceConflict, type Visit } from './chain.ts';
import { Deducer, type Refutation } from './deducer.ts';
import { levelBelow, REASONING } from './levels.ts';
import type { Model } from './model.ts';
import { REVEAL, WHAT_IFS, whatIfEffort } from './what-ifs.ts';
import { Names } from './names.ts';
import type { Deduction, Reason, Technique, Wording } from './wording.ts';

/** A firing that is open now. Its `cause` may merge several, so each literal has its own in `causes`. */
export interface OpenFiring extends Firing {
  readonly causes: Cause[];
}

/** A step before it is put into words. */
export type Move = {
  readonly level: Difficulty;
  readonly technique: Technique;
  readonly literals: readonly number[];
  /** How many moves of its level were open. */
  readonly choices: number;
} & (
  | { readonly kind: 'direct'; readonly firing: OpenFiring }
  | { readonly kind: 'what-if'; readonly links: readonly Firing[]; readonly inTurn?: boolean }
  | { readonly kind: 'reveal' }
);

/** Shortening a chain is dear, so only the most promising ones get it. */
const CHAINS_SHORTENED = 4;

/** Walks through a puzzle as a person would: always by the easiest move. */
export class Walker {
  readonly deducer: Deducer;
  readonly names: Names;
  private readonly wordings: readonly Wording[];
  private readonly weighsWhatIfs: boolean;

  constructor(model: Model, answer: Int8Array) {
    this.deducer = new Deducer(model, answer);
    this.names = new Names(model.grid, model.variables);
    this.wordings = model.rules.map(({ wording }) => wording);
    this.weighsWhatIfs = model.weighsWhatIfs ?? false;
    this.mark([]);
  }

  /** Takes literals of the answer as known. */
  mark(literals: readonly number[]): void {
    const { store, engine } = this.deducer;
    for (const literal of literals) if (store.value[literal >> 1] === OPEN) store.assume(literal);
    engine.tidy();
  }

  /** Forgets all but these literals. */
  restart(literals: readonly number[]): void {
    this.deducer.engine.reset();
    this.mark(literals);
  }

  /** The easiest move, and among equals the nearest to a cell. Some variable must be open. */
  next(near: number): Move {
    for (const level of LEVELS) {
      const firings = this.firings(level);
      if (firings.length > 0) return this.directMoves(level, firings, near)[0];
      if (level === 'easy') continue;
      const refuted = this.refutations(level);
      if (refuted.length > 0)
        return this.weighsWhatIfs ? this.mostUseful(near) : this.whatIf(level, refuted, near);
    }
    return this.reveal(this.deducer.openVariables());
  }

  /** Within the level that the rest needs: a named technique, or else the what-if after which those get furthest. */
  private mostUseful(near: number): Move {
    const { deducer } = this;
    const { store, engine } = deducer;
    const start = store.size;
    const openAfter = (work: () => unknown): number => {
      work();
      const { openCount } = store;
      engine.undo(start);
      return openCount;
    };
    const finishes = (level: Level): boolean => {
      deducer.settle(REASONING[level].tiers);
      return openAfter(() => deducer.advance(level)) === 0;
    };
    const isMedium = finishes('medium');
    const firings = isMedium ? [] : this.firings('hard');
    if (firings.length > 0) return this.directMoves('hard', firings, near)[0];

    const level = isMedium ? 'medium' : finishes('hard') ? 'hard' : 'expert';
    const refuted = this.refutations(level);
    const [best] = refuted
      .map((each) => ({
        ...each,
        left: openAfter(() => {
          store.assume(each.literal ^ 1);
          deducer.settle(REASONING[level].tiers);
        }),
      }))
      .sort((a, b) => a.left - b.left || a.round - b.round);
    const own = (['medium', 'hard'] as const).find((each) => best.round <= REASONING[each].rounds);
    return { ...this.whatIf(own ?? 'expert', [best], near), choices: refuted.length };
  }

  private deduction({ cause, literals }: Firing): Deduction {
    const { store } = this.deducer;
    const broken = literals.length === 0 || store.value[literals[0] >> 1] !== OPEN;
    return { store, names: this.names, site: cause.site, detail: cause.detail, literals, broken };
  }

  techniqueOf(firing: Firing): Technique {
    const { rule } = firing.cause;
    return this.wordings[rule].technique(this.deducer.engine.rules[rule], this.deduction(firing));
  }

  reasonOf(firing: Firing): Reason {
    const { rule } = firing.cause;
    return this.wordings[rule].describe(this.deducer.engine.rules[rule], this.deduction(firing));
  }

  /** The known literals that a move rests on. `visit` gets each of its firings, in the state that it saw. */
  reasonsFor(move: Move, visit?: Visit): number[] {
    const { engine, store } = this.deducer;
    const own: number[] = [];
    let all: readonly number[] = own;
    if (move.kind === 'direct') {
      const { literals, causes } = move.firing;
      for (const [index, literal] of literals.entries()) engine.explainCause(causes[index], literal, own);
      visit?.(move.firing, own);
    } else if (move.kind === 'what-if') {
      const collect: Visit = (firing, reasons) => {
        all = reasons;
        visit?.(firing, reasons);
      };
      retrace(engine, move.literals[0] ^ 1, move.links, collect, move.inTurn);
    }
    return all.filter((literal) => store.value[literal >> 1] !== OPEN);
  }

  private distance(literals: readonly number[], near: number): number {
    let nearest = Number.POSITIVE_INFINITY;
    for (const cell of this.names.cellsOf(literals))
      nearest = Math.min(nearest, this.names.grid.distance(cell, near));
    return nearest;
  }

  /** All that the rules which the level adds could force now, grouped by reason. */
  firings(level: Level): OpenFiring[] {
    const { rules } = this.deducer.engine;
    const below = level === 'easy' ? IMPLIED : REASONING[levelBelow(level)].tiers;
    return this.firingsOf(
      [...rules.keys()].filter((index) => rules[index].tier & REASONING[level].tiers & ~below),
    );
  }

  /** The same for some rules, given by their places in the model. */
  firingsOf(rules: readonly number[]): OpenFiring[] {
    const { engine, store } = this.deducer;
    const byCause = new Map<string, OpenFiring>();
    store.listener = (literal, exact) => {
      const detail = this.wordings[exact.rule].merge?.(exact.detail);
      const cause = detail === undefined ? exact : { ...exact, detail };
      const key = keyOf(cause);
      const firing = byCause.get(key) ?? { cause, literals: [], causes: [] };
      if (!firing.literals.includes(literal)) {
        firing.literals.push(literal);
        firing.causes.push(exact);
      }
      byCause.set(key, firing);
      return false;
    };
    for (const rule of rules) engine.propagateAll(rule);
    store.listener = null;
    return [...byCause.values()];
  }

  /** Some firings as moves: the easiest first, and among equals the nearest to a cell. */
  directMoves(level: Level, firings: readonly OpenFiring[], near: number): Move[] {
    const choices = new Set(firings.map(({ literals }) => literals[0])).size;
    return firings
      .map((firing) => ({
        firing,
        technique: this.techniqueOf(firing),
        distance: this.distance(firing.literals, near),
      }))
      .sort(
        (a, b) => Math.floor(a.technique.effort) - Math.floor(b.technique.effort) || a.distance - b.distance,
      )
      .map(({ firing, technique }) => ({
        kind: 'direct',
        level,
        technique,
        literals: firing.literals,
        choices,
        firing,
      }));
  }

  /** The what-ifs of a level that fail. No basic rule may be open. */
  refutations(level: Level): Refutation[] {
    // Nothing follows, but the engine must know that before a what-if can be undone.
    this.deducer.settle(BASIC);
    return this.deducer.refutations(REASONING[level].rounds);
  }

  /** The shortest of some what-ifs. */
  whatIf(level: Exclude<Level, 'easy'>, refuted: readonly Refutation[], near: number): Move {
    const { deducer } = this;
    const { engine, store } = deducer;
    const { rounds } = REASONING[level];
    const start = store.size;
    const soonest = refuted.reduce((least, { round }) => Math.min(least, round), Infinity);
    const shortestFirst = (a: Candidate, b: Candidate): number =>
      a.links.length - b.links.length || a.distance - b.distance;
    const [{ literal, links }] = refuted
      .filter(({ round }) => round <= soonest + 1)
      .map(({ literal }): Candidate => {
        deducer.suppose(literal, rounds);
        const links = traceConflict(engine, start);
        engine.undo(start);
        return { literal, links, distance: this.distance([literal], near) };
      })
      .sort(shortestFirst)
      .slice(0, CHAINS_SHORTENED)
      .map((each) => ({ ...each, links: shorten(engine, each.literal, each.links) }))
      .sort(shortestFirst);
    const steps: Technique[] = [];
    retrace(engine, literal, links, (firing) => steps.push(this.techniqueOf(firing)));
    const technique = { ...WHAT_IFS[level], effort: whatIfEffort(steps) };
    return {
      kind: 'what-if',
      level,
      technique,
      literals: [literal ^ 1],
      choices: refuted.length,
      links,
    };
  }

  /** Gives away the one of some open variables from which most follows. */
  reveal(variables: readonly number[]): Move {
    const { deducer } = this;
    const { store, engine, answer } = deducer;
    const start = store.size;
    let best = { literal: 0, size: start };
    for (const variable of variables) {
      if (deducer.variables.isHelper[variable]) continue;
      const literal = literalOf(variable, answer[variable]);
      store.assume(literal);
      deducer.settle(BASIC);
      if (store.size > best.size) best = { literal, size: store.size };
      engine.undo(start);
    }
    return { kind: 'reveal', level: 'beyond', technique: REVEAL, literals: [best.literal], choices: 1 };
  }
}

interface Candidate {
  readonly literal: number;
  readonly links: readonly Firing[];
  readonly distance: number;
}
