import { ASSUMED, type Cause } from './cause.ts';
import { literalOf, NO_LITERAL, OPEN, valueIn } from './literal.ts';

/** Sees each literal that a rule forces on an open variable, and says whether to accept it. */
export type Listener = (literal: number, cause: Cause) => boolean;

/**
 * The values of the variables, and the trail of how they came about.
 *
 * What a rule forces goes on the trail but stays out of `value` until `commit`. So all rules of one round
 * see the same state, and what a round finds does not depend on their order.
 */
export class Store {
  /** `YES`, `NO` or `OPEN`, for the literals in `trail[0, visible)`. */
  readonly value: Int8Array;
  readonly trail: Int32Array;
  /** For each variable on the trail, the rule that set it, or `ASSUMED`. */
  readonly rule: Int32Array;
  /** At `2 * variable`: the site at which that rule fired, and then its detail. */
  private readonly firing: Int32Array;
  /** For each variable on the trail, how much of the trail was visible when it was set. */
  readonly horizon: Int32Array;
  /** Like `value`, for all of `trail[0, size)`. */
  private readonly claimed: Int8Array;
  visible = 0;
  size = 0;

  failed = false;
  conflictCause: Cause = { rule: ASSUMED, site: 0, detail: 0 };
  /** The literal that could not be set, or `NO_LITERAL` if a rule broke outright. */
  conflictLiteral = NO_LITERAL;

  /** The place in the model of the rule that is running. */
  running = 0;
  listener: Listener | null = null;

  constructor(variableCount: number) {
    this.value = new Int8Array(variableCount);
    this.claimed = new Int8Array(variableCount);
    this.trail = new Int32Array(variableCount);
    this.rule = new Int32Array(variableCount);
    this.firing = new Int32Array(2 * variableCount);
    this.horizon = new Int32Array(variableCount);
  }

  get openCount(): number {
    return this.value.length - this.visible;
  }

  /** The true literal of a variable that has a value. */
  fact(variable: number): number {
    return literalOf(variable, this.value[variable]);
  }

  causeOf(variable: number): Cause {
    return {
      rule: this.rule[variable],
      site: this.firing[2 * variable],
      detail: this.firing[2 * variable + 1],
    };
  }

  force(variable: number, value: number, site: number, detail: number): void {
    const claimed = this.claimed[variable];
    if (claimed === value) return;
    const literal = literalOf(variable, value);
    if (this.listener !== null && this.isRefused(literal, site, detail)) return;
    if (claimed === OPEN) this.push(literal, this.running, site, detail);
    else this.conflict(literal, site, detail);
  }

  fail(site: number, detail: number): void {
    this.conflict(NO_LITERAL, site, detail);
  }

  /** Sets an open variable at once, with no rule behind it. */
  assume(literal: number): void {
    this.push(literal, ASSUMED, 0, 0);
    this.commit();
  }

  commit(): void {
    const { trail, value, size } = this;
    for (let at = this.visible; at < size; at++) value[trail[at] >> 1] = valueIn(trail[at]);
    this.visible = size;
  }

  /** Shows only the first `length` literals, as a rule saw them. An `undo` or a `commit` must follow. */
  rewind(length: number): void {
    const { trail, value } = this;
    for (let at = length; at < this.visible; at++) value[trail[at] >> 1] = OPEN;
    if (length < this.visible) this.visible = length;
  }

  /** Keeps only the first `length` literals. */
  undo(length: number): void {
    const { trail, value, claimed, size } = this;
    for (let at = length; at < size; at++) value[trail[at] >> 1] = claimed[trail[at] >> 1] = OPEN;
    this.size = length;
    this.failed = false;
    this.commit();
  }

  private isRefused(literal: number, site: number, detail: number): boolean {
    return (
      this.value[literal >> 1] === OPEN && !this.listener?.(literal, { rule: this.running, site, detail })
    );
  }

  private push(literal: number, rule: number, site: number, detail: number): void {
    const variable = literal >> 1;
    this.claimed[variable] = valueIn(literal);
    this.rule[variable] = rule;
    this.firing[2 * variable] = site;
    this.firing[2 * variable + 1] = detail;
    this.horizon[variable] = this.visible;
    this.trail[this.size++] = literal;
  }

  private conflict(literal: number, site: number, detail: number): void {
    if (this.failed) return;
    this.failed = true;
    this.conflictLiteral = literal;
    this.conflictCause = { rule: this.running, site, detail };
  }
}
