import { Board, type Violation } from '../genres/board.ts';
import { CHECKS } from '../genres/checks.ts';
import type { Answer, Puzzle } from '../grid/puzzle.ts';
import { validateMarks, validatePuzzle } from './validate.ts';

export type { Violation };

/** Every rule that a finished answer breaks. None means that it solves the puzzle. */
export function check(puzzle: Puzzle, answer: Answer): Violation[] {
  validatePuzzle(puzzle);
  validateMarks(puzzle, { ...answer, unshaded: [], crosses: [] });
  return CHECKS[puzzle.genre](new Board(puzzle, answer));
}
