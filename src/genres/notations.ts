import type { GenreName } from '../grid/puzzle.ts';
import { notation as aquarium } from './aquarium/notation.ts';
import { notation as cave } from './cave/notation.ts';
import { notation as kurodoko } from './kurodoko/notation.ts';
import { notation as lits } from './lits/notation.ts';
import type { Notation } from './notation.ts';
import { notation as yajilin } from './yajilin/notation.ts';

export const NOTATIONS: Readonly<Record<GenreName, Notation>> = { kurodoko, cave, lits, yajilin, aquarium };
