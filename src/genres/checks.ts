import type { GenreName } from '../grid/puzzle.ts';
import { check as aquarium } from './aquarium/check.ts';
import type { Board, Violation } from './board.ts';
import { check as cave } from './cave/check.ts';
import { check as kurodoko } from './kurodoko/check.ts';
import { check as lits } from './lits/check.ts';
import { check as yajilin } from './yajilin/check.ts';

export const CHECKS: Readonly<Record<GenreName, (board: Board) => Violation[]>> = {
  kurodoko,
  cave,
  lits,
  yajilin,
  aquarium,
};
