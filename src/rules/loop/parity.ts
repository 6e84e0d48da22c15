import { NO, YES } from '../../engine/literal.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import type { Colouring } from './colouring.ts';

/** A loop crosses any closed fence an even number of times. A site is a variable. */
export class Parity implements Rule {
  readonly tier: number;
  readonly colouring: Colouring;

  constructor(colouring: Colouring, tier: number) {
    this.tier = tier;
    this.colouring = colouring;
  }

  propagateAll(store: Store): void {
    const { between, group, colour, first, firstLine } = this.colouring;
    const { value } = store;
    this.colouring.colourAll(value);
    for (let variable = first; variable < value.length; variable++) {
      const a = between[2 * variable];
      const b = between[2 * variable + 1];
      if (group[a] !== group[b]) continue;
      if (variable >= firstLine) store.force(variable, colour[a] === colour[b] ? NO : YES, variable, 0);
      else if (colour[a] !== colour[b]) store.force(variable, NO, variable, 0);
    }
  }

  propagate(store: Store): void {
    this.propagateAll(store);
  }

  /** The known variables on the shortest fence through `variable`. */
  fence(value: Int8Array, variable: number, wanted: number): number[] {
    const { between, firstLine } = this.colouring;
    const differ = variable < firstLine || wanted === YES;
    return this.colouring.walk(value, between[2 * variable], between[2 * variable + 1], differ, variable);
  }

  explain(store: Store, variable: number, _detail: number, literal: number, reason: number[]): void {
    for (const known of this.fence(store.value, variable, literal & 1 ? NO : YES))
      reason.push(store.fact(known));
  }
}
