import type { Wording } from '../deduce/wording.ts';
import type { GenreName } from '../grid/puzzle.ts';
import { wording as aquarium } from './aquarium/wording.ts';
import { wording as cave } from './cave/wording.ts';
import { wording as kurodoko } from './kurodoko/wording.ts';
import { wording as lits } from './lits/wording.ts';
import { wording as yajilin } from './yajilin/wording.ts';

export const WORDINGS: Readonly<Record<GenreName, Wording>> = { kurodoko, cave, lits, yajilin, aquarium };
