import type { Answer, Puzzle } from '../grid/puzzle.ts';

/** How one of a genre's variants is written. */
interface VariantNotation {
  readonly name: string;
  /** Its letter in links and pzprv3 files. */
  readonly flag: string;
  /** Its words in the heading of a text grid. */
  readonly words: string;
  /** The words for its absence. A variant that has them is assumed where a heading says neither. */
  readonly otherwise?: string;
}

/** How a genre is written in links, files and text, beyond what its layers say. */
export interface Notation {
  /** Its names in links and pzprv3 files. The first is written. */
  readonly names: readonly string[];
  readonly variants?: readonly VariantNotation[];
  /** Link flags that change no rule. */
  readonly idleFlags?: string;
  /** The link flag under which the body holds one region character a cell, in place of walls. */
  readonly regionFlag?: string;
  /** Set if a `pzprv3` file numbers each cell's region, and only a `pzprv3.1` file lists walls. */
  readonly numbersRegions?: boolean;
  /** Set if older pzprv3 files hold the answer as a loop on the grid lines, with the shaded cells outside. */
  readonly fenced?: boolean;
  /** The letter of each shaded cell that belongs to a named shape. */
  readonly shapes?: (puzzle: Puzzle, answer: Answer) => Map<number, string>;
}
