import { NO } from '../../engine/literal.ts';
import { IMPLIED, type Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { NO_CLUE } from './views.ts';

/** Cells that hold a number or a `?` are not shaded. */
export class UnshadedClues implements Rule {
  readonly tier = IMPLIED;
  private readonly numbers: Int32Array;

  constructor(numbers: Int32Array) {
    this.numbers = numbers;
  }

  survey(store: Store): void {
    const { numbers } = this;
    for (let cell = 0; cell < numbers.length; cell++)
      if (numbers[cell] !== NO_CLUE) store.force(cell, NO, cell, 0);
  }

  react(): void {
    // Nothing that happens later adds to what the survey found.
  }

  explain(): void {
    // The clue alone is the reason.
  }
}
