// Pages have copied the element as one file since release 1, so that file holds the genres of release 1.
import { play as aquarium } from './aquarium/play.ts';
import { play as cave } from './cave/play.ts';
import { play as kurodoko } from './kurodoko/play.ts';
import { play as lits } from './lits/play.ts';
import { play as yajilin } from './yajilin/play.ts';
import { addPlay } from './loaded.ts';

for (const [name, play] of Object.entries({ kurodoko, cave, lits, yajilin, aquarium })) addPlay(name, play);
