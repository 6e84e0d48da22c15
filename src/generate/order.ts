import type { Task } from '../base/control.ts';
import type { Level } from '../base/levels.ts';
import type { Grid } from '../grid/grid.ts';
import type { Puzzle } from '../grid/puzzle.ts';
import type { Blueprint } from './blueprint.ts';
import type { Random } from './random.ts';

/** What a genre's generator is asked for. */
export interface Order {
  readonly grid: Grid;
  readonly level: Level;
  readonly options: Blueprint['options'];
  readonly random: Random;
}

export interface Made {
  readonly puzzle: Puzzle;
  /** The intended values of the model's variables. */
  readonly answer: Int8Array;
}

/** One try at a puzzle. After `null` it is called again, further along the random stream. */
export type Attempt = (order: Order) => Task<Made | null>;
