import type { Level } from '../base/levels.ts';
import type { Words } from '../deduce/voice.ts';
import type { GenreName } from '../grid/puzzle.ts';

export type OptionValue = string | boolean;

/** A choice that a genre's generator offers. On the command line, `distinctNeighbours` is `--distinct-neighbours`. */
export interface GenreOption {
  readonly name: string;
  readonly label: string;
  readonly description: string;
  /** The first is the default; a switch has `[false, true]`. Reprint codes hold positions in this list. */
  readonly values: readonly OptionValue[];
  /** The largest grid, in cells, on which values other than the default are offered. */
  readonly mostCells?: number;
}

/** A rule that a puzzle may add to those of its genre. */
export interface Variant {
  readonly name: string;
  readonly rule: string;
  /** The rule that holds without the variant, if the genre's own rules leave it out. */
  readonly otherwise?: string;
}

/** What there is to know of a genre without running it. */
export interface About {
  readonly name: GenreName;
  readonly title: string;
  /** Two capitals that begin its reprint codes. */
  readonly codePrefix: string;
  readonly otherNames: readonly string[];
  /** Other names that also belong to a different genre, each with a note for the user. */
  readonly nameNotes?: Readonly<Record<string, string>>;
  readonly summary: string;
  readonly rules: readonly string[];
  readonly variants: readonly Variant[];
  /** The layers that its puzzles and answers use. */
  readonly layers: readonly ('numbers' | 'arrows' | 'walls' | 'totals' | 'lines')[];
  readonly words: Words;
  readonly options: readonly GenreOption[];
  /** The smallest grid, in cells, on which each level is offered. */
  readonly fewestCells: Readonly<Record<Level, number>>;
  readonly howMade: string;
}
