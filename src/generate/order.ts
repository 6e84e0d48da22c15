import type { Task } from '../base/control.ts';
import type { Level } from '../base/levels.ts';
import type { Grid } from '../geometry/grid.ts';
import type { Answer, Puzzle } from '../puzzle/puzzle.ts';
import type { Blueprint } from './blueprint.ts';
import type { Random } from './random.ts';

/** What a genre's generator is asked for. */
export interface Order {
  readonly grid: Grid;
  readonly level: Level;
  readonly options: Blueprint['options'];
  readonly picture?: Blueprint['picture'];
  readonly random: Random;
}

export interface Made {
  readonly puzzle: Puzzle;
  readonly answer: Answer;
}

/** One try at a puzzle. After `null` it is called again, further along the random stream. */
export type Attempt = (order: Order) => Task<Made | null>;
