import { grade, explain, review, solve } from '../api/solve.ts';
import type { Explanation, Grade, Review, ReviewOptions, Solution } from '../deduce/results.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';

export interface Results {
  readonly solve: Solution;
  readonly review: Review;
  readonly grade: Grade;
  readonly explain: Explanation;
}

export type Question = keyof Results;

/** A question about one puzzle, as data that can go to another thread. */
export interface Analysis<Asked extends Question> {
  readonly question: Asked;
  readonly puzzle: Puzzle;
  readonly timeout: number;
  readonly redundant?: boolean;
}

const ANSWERS: { [Asked in Question]: (puzzle: Puzzle, options: ReviewOptions) => Results[Asked] } = {
  solve,
  review,
  grade,
  explain,
};

export function analyse<Asked extends Question>({
  question,
  puzzle,
  ...options
}: Analysis<Asked>): Results[Asked] {
  return ANSWERS[question](puzzle, options);
}
