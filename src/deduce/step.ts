import type { Difficulty } from '../base/levels.ts';
import type { Marks } from '../puzzle/puzzle.ts';

/** One use of one rule, in words. */
export interface Inference {
  /** The technique's name, such as "Full view". */
  readonly technique: string;
  /** The full reason with its result. */
  readonly reason: string;
  /** The cells that the reason rests on, to highlight. */
  readonly cells: readonly number[];
  /** What follows. Empty where a rule breaks. */
  readonly marks: Marks;
}

export interface WhatIf {
  readonly assumption: Inference;
  /** What would follow, in order. */
  readonly chain: readonly Inference[];
  /** The rule that then breaks. */
  readonly contradiction: Inference;
  /** The sentence that draws the result. */
  readonly conclusion: string;
}

/** Dots or crosses that a hint rests on and the player has not written, with what gives them. */
export interface Premise extends Inference {
  /** They are seen at a glance, and so are not worth writing down. */
  readonly obvious: boolean;
  readonly whatIf?: WhatIf;
}

export interface Unwritten {
  /** In order: each rests only on the player's marks and on those before it. */
  readonly premises: readonly Premise[];
  /** The step itself, which holds once they are all drawn. */
  readonly last: Inference;
}

/** A move that a solver can make, at three depths: `look`, then `rule`, then `reason`. */
export interface Step extends Inference {
  readonly level: Difficulty;
  /** Where to look. It gives no result away. */
  readonly look: string;
  /** The cells that `look` names. */
  readonly focus: readonly number[];
  /** Which rule applies, in general words. */
  readonly rule: string;
  /** For a what-if, the parts that `reason` strings together. */
  readonly whatIf?: WhatIf;
  /** For a hint that rests on unwritten marks, the parts that `reason` strings together. */
  readonly unwritten?: Unwritten;
}
