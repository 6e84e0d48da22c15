import { explain, grade } from '../api/explain.ts';
import type { Explanation, Grade, Review, ReviewOptions, Solution } from '../api/results.ts';
import { review } from '../api/review.ts';
import { solve } from '../api/solve.ts';
import type { Puzzle } from '../grid/puzzle.ts';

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
