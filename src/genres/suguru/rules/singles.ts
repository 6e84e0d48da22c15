import { literalOf, NO, YES } from '../../../engine/literal.ts';
import { BASIC, type Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import { NONE } from '../../../geometry/grid.ts';
import type { Layout } from './layout.ts';

/** One variable of each group is true, so the last that is not false must be. A site is a group. */
export class LastLeft implements Rule {
  readonly tier = BASIC;
  readonly layout: Layout;
  readonly groups: readonly (readonly number[])[];
  private readonly groupOf: Int32Array;

  constructor(layout: Layout, groups: readonly (readonly number[])[]) {
    this.layout = layout;
    this.groups = groups;
    this.groupOf = new Int32Array(layout.grid.cellCount * layout.digitCount).fill(NONE);
    for (const [group, variables] of groups.entries())
      for (const variable of variables) this.groupOf[variable] = group;
  }

  /** A group for each cell: its digits. */
  static inCells(layout: Layout): LastLeft {
    const groups = layout.regions.flatMap((cells) =>
      cells.map((cell) => cells.map((_, digit) => layout.variable(cell, digit))),
    );
    return new LastLeft(layout, groups);
  }

  /** A group for each digit of a region: its places. */
  static inRegions(layout: Layout): LastLeft {
    const groups = layout.regions.flatMap((cells) =>
      cells.map((_, digit) => cells.map((cell) => layout.variable(cell, digit))),
    );
    return new LastLeft(layout, groups);
  }

  propagateAll(store: Store): void {
    for (let group = 0; group < this.groups.length; group++) this.examine(store, group);
  }

  propagate(store: Store, from: number): void {
    const { trail, visible } = store;
    for (let at = from; at < visible; at++) {
      const group = this.groupOf[trail[at] >> 1];
      if (trail[at] & 1 && group !== NONE) this.examine(store, group);
    }
  }

  explain(_store: Store, group: number, _detail: number, literal: number, reason: number[]): void {
    for (const variable of this.groups[group])
      if (variable !== literal >> 1) reason.push(literalOf(variable, NO));
  }

  private examine(store: Store, group: number): void {
    const { value } = store;
    const variables = this.groups[group];
    let last = NONE;
    for (let at = 0; at < variables.length; at++) {
      const state = value[variables[at]];
      if (state === NO) continue;
      if (state === YES || last !== NONE) return;
      last = variables[at];
    }
    if (last === NONE) store.fail(group, 0);
    else store.force(last, YES, group, 0);
  }
}
