import type { Rule } from '../engine/rule.ts';
import type { Store } from '../engine/store.ts';
import type { Voice } from './voice.ts';

export interface Technique {
  readonly name: string;
  /** The rule in general words. */
  readonly rule: string;
  /** How hard it is to see and apply. Marking the neighbours of a shaded cell is 1. */
  readonly effort: number;
  /** Players who write no dots or crosses see at a glance which cells it rules out. */
  readonly obvious?: boolean;
}

/** A rule firing, with the store showing what it saw. */
export interface Occasion {
  readonly store: Store;
  readonly voice: Voice;
  readonly site: number;
  readonly detail: number;
  /** What it forces. */
  readonly literals: readonly number[];
  /** The rule breaks: it has no literals, or forces one that is already false. Only basic rules do. */
  readonly broken: boolean;
}

export interface Telling {
  /** Follows "Look at": "the 5 in C4". */
  readonly subject: string;
  readonly focus: readonly number[];
  /** All the cells that the reason rests on. */
  readonly cells: readonly number[];
  /** Whole sentences, with the result. The first letter may be lower case, to follow "But then". */
  readonly reason: string;
}

/** How a genre speaks of one class of rule. */
export interface Teller<Told extends Rule = Rule> {
  readonly tells: abstract new (...parts: never[]) => Told;
  /** Gives one detail for those that are told in one step, such as a number's four directions. */
  merge?(detail: number): number;
  technique(rule: Told, occasion: Occasion): Technique;
  tell(rule: Told, occasion: Occasion): Telling;
}

export interface Wording {
  /** All that its tellers can name. A test demands an example of each in `docs/techniques.md`. */
  readonly techniques: readonly Technique[];
  readonly tellers: readonly Teller[];
}

export function tellerOf({ tellers }: Wording, rule: Rule): Teller {
  const teller = tellers.find(({ tells }) => rule instanceof tells);
  if (!teller) throw new Error(`The genre has no words for ${rule.constructor.name}.`);
  return teller;
}
