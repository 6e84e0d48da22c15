import type { Attempt } from '../generate/order.ts';
import type { GenreName } from '../grid/puzzle.ts';
import { attempt as aquarium } from './aquarium/generator.ts';
import { attempt as cave } from './cave/generator.ts';
import { attempt as kurodoko } from './kurodoko/generator.ts';
import { attempt as lits } from './lits/generator.ts';
import { attempt as yajilin } from './yajilin/generator.ts';

export const GENERATORS: Readonly<Record<GenreName, Attempt>> = { kurodoko, cave, lits, yajilin, aquarium };
