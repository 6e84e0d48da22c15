import type { Model } from '../deduce/model.ts';
import type { GenreName, Puzzle } from '../grid/puzzle.ts';
import { model as aquarium } from './aquarium/model.ts';
import { model as cave } from './cave/model.ts';
import { model as kurodoko } from './kurodoko/model.ts';
import { model as lits } from './lits/model.ts';
import { model as yajilin } from './yajilin/model.ts';

type ModelMaker = (puzzle: Puzzle, freed: readonly number[]) => Model;

const MODELS: Readonly<Record<GenreName, ModelMaker>> = { kurodoko, cave, lits, yajilin, aquarium };

/** `freed` names regions, by their first cells, whose own rule is to be left out. */
export function modelOf(puzzle: Puzzle, freed: readonly number[] = []): Model {
  return MODELS[puzzle.genre](puzzle, freed);
}
