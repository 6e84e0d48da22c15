import { NO } from '../engine/literal.ts';
import { IMPLIED, type Rule } from '../engine/rule.ts';
import type { Store } from '../engine/store.ts';

/** Cells that hold a clue are not shaded. */
export class UnshadedClues implements Rule {
  readonly tier = IMPLIED;
  private readonly cells: readonly number[];

  constructor(cells: readonly number[]) {
    this.cells = cells;
  }

  survey(store: Store): void {
    for (const cell of this.cells) store.force(cell, NO, cell, 0);
  }

  react(): void {
    // Nothing that happens later adds to what the survey found.
  }

  explain(): void {
    // The clue alone is the reason.
  }
}
