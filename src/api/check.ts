import { Board, type Violation } from '../checks/board.ts';
import { playOf } from '../genres/loaded.ts';
import type { Answer, Puzzle } from '../puzzle/puzzle.ts';
import { validateMarks, validatePuzzle } from './validate.ts';
import { answerAsMarks } from '../puzzle/marks.ts';

export type { Violation };

/** Every rule that a finished answer breaks. None means that it solves the puzzle. */
export function check(puzzle: Puzzle, answer: Answer): Violation[] {
  validatePuzzle(puzzle);
  validateMarks(puzzle, answerAsMarks({ ...answer }));
  return playOf(puzzle.genre).check(new Board(puzzle, answer));
}
