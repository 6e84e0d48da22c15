import type { Answer, GenreName, Marks, Puzzle } from '../grid/puzzle.ts';
import { gestures as aquarium } from './aquarium/gestures.ts';
import { gestures as cave } from './cave/gestures.ts';
import { gestures as kurodoko } from './kurodoko/gestures.ts';
import { gestures as lits } from './lits/gestures.ts';
import { gestures as yajilin } from './yajilin/gestures.ts';

/** Where playing a genre departs from shading and dotting single cells. Lines follow from `About.layers`. */
export interface Gestures {
  /** Shaded cells never touch, so a drag passes over any cell beside a shaded one. */
  readonly shadedApart?: boolean;
  /** The answer meant by a player who marks everything but the shading. */
  readonly impliedAnswer?: (puzzle: Puzzle, marks: Marks) => Answer;
  /** A switch that makes one mark spread. */
  readonly fill?: {
    readonly label: string;
    /** The cells that go with `cell` when it is shaded, or when it is not. They include `cell`. */
    readonly cells: (puzzle: Puzzle, cell: number, shaded: boolean) => number[];
  };
}

export const GESTURES: Readonly<Record<GenreName, Gestures>> = { kurodoko, cave, lits, yajilin, aquarium };
