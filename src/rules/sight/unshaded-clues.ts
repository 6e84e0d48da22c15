import { NO } from '../../engine/literal.ts';
import { IMPLIED, type Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { NO_CLUE } from './views.ts';

/** Cells that hold a number or a `?` are not shaded. */
export class UnshadedClues implements Rule {
  readonly tier = IMPLIED;
  readonly isIdempotent = true;
  private readonly numbers: Int32Array;

  constructor(numbers: Int32Array) {
    this.numbers = numbers;
  }

  propagateAll(store: Store): void {
    const { numbers } = this;
    for (let cell = 0; cell < numbers.length; cell++)
      if (numbers[cell] !== NO_CLUE) store.force(cell, NO, cell, 0);
  }

  propagate(): void {
    // Nothing that happens later adds to what `propagateAll` found.
  }

  explain(): void {
    // The clue alone is the reason.
  }
}
