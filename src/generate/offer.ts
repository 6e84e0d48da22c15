import { LEVELS, type Level } from '../base/levels.ts';
import type { Size } from '../geometry/grid.ts';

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

/** What one version of a genre's generator can make. Once released it may grow, but nothing in it changes. */
export interface Offer {
  /** A genre's first is 1. A later one takes a number above all that any genre has released. */
  readonly version: number;
  /** It makes any width and height in this range. */
  readonly sides: { readonly least: number; readonly most: number };
  /** The smallest grid, in cells, on which each level is offered. */
  readonly fewestCells: Readonly<Record<Level, number>>;
  readonly options: readonly GenreOption[];
}

/** The levels that a generator reaches on a grid of this size. */
export function levelsOffered({ fewestCells }: Offer, { width, height }: Size): Level[] {
  return LEVELS.filter((level) => width * height >= fewestCells[level]);
}

/** The values that an option may take on a grid of this size. */
export function valuesOffered(option: GenreOption, { width, height }: Size): readonly OptionValue[] {
  return width * height > (option.mostCells ?? Infinity) ? option.values.slice(0, 1) : option.values;
}
