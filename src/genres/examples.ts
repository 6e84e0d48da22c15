import type { Answer, GenreName, Puzzle } from '../grid/puzzle.ts';
import { example as aquarium } from './aquarium/example.ts';
import { example as cave } from './cave/example.ts';
import { example as kurodoko } from './kurodoko/example.ts';
import { example as lits } from './lits/example.ts';
import { example as yajilin } from './yajilin/example.ts';

/** A small solved puzzle to show beside the rules. Its answer holds under every variant of the genre. */
export interface Example {
  readonly puzzle: Puzzle;
  readonly answer: Answer;
}

export const EXAMPLES: Readonly<Record<GenreName, Example>> = { kurodoko, cave, lits, yajilin, aquarium };
