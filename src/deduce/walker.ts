import { type Difficulty, LEVELS, type Level } from '../base/levels.ts';
import { keyOf } from '../engine/cause.ts';
import { literalOf, OPEN } from '../engine/literal.ts';
import { BASIC, IMPLIED } from '../engine/rule.ts';
import { type Firing, retrace, shorten, traceConflict } from './chain.ts';
import { Deducer } from './deducer.ts';
import { levelBelow, REASONING } from './levels.ts';
import type { Model } from './model.ts';
import { REVEAL, WHAT_IFS, whatIfEffort } from './what-ifs.ts';
import { Names } from './names.ts';
import type { Deduction, Reason, Technique, Wording } from './wording.ts';

/** A step before it is put into words. */
export type Move = {
  readonly level: Difficulty;
  readonly technique: Technique;
  readonly literals: readonly number[];
  /** How many moves of its level were open. */
  readonly choices: number;
} & (
  | { readonly kind: 'direct'; readonly firing: Firing }
  | { readonly kind: 'what-if'; readonly links: readonly Firing[] }
  | { readonly kind: 'reveal' }
);

/** Shortening a chain is dear, so only the most promising ones get it. */
const CHAINS_SHORTENED = 4;

/** Walks through a puzzle as a person would: always by the easiest move. */
export class Walker {
  readonly deducer: Deducer;
  readonly names: Names;
  private readonly wordings: readonly Wording[];

  constructor(model: Model, answer: Int8Array) {
    this.deducer = new Deducer(model, answer);
    this.names = new Names(model.grid, model.variables);
    this.wordings = model.rules.map(({ wording }) => wording);
    this.mark([]);
  }

  /** Takes literals of the answer as known. */
  mark(literals: readonly number[]): void {
    const { store, engine } = this.deducer;
    for (const literal of literals) if (store.value[literal >> 1] === OPEN) store.assume(literal);
    engine.tidy();
  }

  /** Takes as known the cells that are ruled out at a glance, and returns their literals. */
  markObvious(): number[] {
    const literals = this.firings('easy')
      .filter((firing) => firing.literals.every((literal) => literal & 1) && this.techniqueOf(firing).obvious)
      .flatMap((firing) => firing.literals);
    if (literals.length === 0) return [];
    this.mark(literals);
    return [...new Set(literals), ...this.markObvious()];
  }

  /** The easiest move, and among equals the nearest to a cell. Some variable must be open. */
  next(near: number): Move {
    for (const level of LEVELS) {
      const move = this.direct(level, near) ?? this.whatIf(level, near);
      if (move) return move;
    }
    return this.reveal();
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

  private distance(literals: readonly number[], near: number): number {
    let nearest = Number.POSITIVE_INFINITY;
    for (const cell of this.names.cellsOf(literals))
      nearest = Math.min(nearest, this.names.grid.distance(cell, near));
    return nearest;
  }

  /** All that the rules which the level adds could force now, grouped by reason. */
  private firings(level: Level): Firing[] {
    const { engine, store } = this.deducer;
    const below = level === 'easy' ? IMPLIED : REASONING[levelBelow(level)].tiers;
    const byCause = new Map<string, Firing>();
    store.listener = (literal, exact) => {
      const detail = this.wordings[exact.rule].merge?.(exact.detail);
      const cause = detail === undefined ? exact : { ...exact, detail };
      const key = keyOf(cause);
      const firing = byCause.get(key) ?? { cause, literals: [] };
      if (!firing.literals.includes(literal)) firing.literals.push(literal);
      byCause.set(key, firing);
      return false;
    };
    engine.rules.forEach(({ tier }, index) => {
      if (tier & REASONING[level].tiers & ~below) engine.propagateAll(index);
    });
    store.listener = null;
    return [...byCause.values()];
  }

  private direct(level: Level, near: number): Move | null {
    const firings = this.firings(level);
    if (firings.length === 0) return null;
    const rated = firings.map((firing) => ({ firing, technique: this.techniqueOf(firing) }));
    const least = rated.reduce(
      (effort, { technique }) => Math.min(effort, Math.floor(technique.effort)),
      Infinity,
    );
    const { firing, technique } = rated
      .filter((each) => Math.floor(each.technique.effort) === least)
      .map((each) => ({ ...each, distance: this.distance(each.firing.literals, near) }))
      .reduce((best, each) => (each.distance < best.distance ? each : best));
    const choices = new Set(firings.map(({ literals }) => literals[0])).size;
    return { kind: 'direct', level, technique, literals: firing.literals, choices, firing };
  }

  private whatIf(level: Level, near: number): Move | null {
    if (level === 'easy') return null;
    const { deducer } = this;
    const { engine, store } = deducer;
    const { rounds } = REASONING[level];

    // Nothing follows, but the engine must know that before a what-if can be undone.
    deducer.settle(BASIC);
    const refuted = deducer.refutations(rounds);
    if (refuted.length === 0) return null;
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

  /** Gives away the mark from which most follows. */
  private reveal(): Move {
    const { deducer } = this;
    const { store, engine, answer } = deducer;
    const start = store.size;
    let best = { literal: 0, size: start };
    for (const variable of deducer.openVariables()) {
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
