import { findAnswers } from '../deduce/answers.ts';
import { answerOf } from '../deduce/model.ts';
import { modelOf } from '../genres/models.ts';
import { gridOf } from '../grid/grid.ts';
import type { Puzzle } from '../grid/puzzle.ts';
import { startClock } from './clock.ts';
import type { Solution, SolveOptions } from './results.ts';
import { validatePuzzle } from './validate.ts';

/** The verdict for what a search for two answers found. */
export function solutionOf(puzzle: Puzzle, found: readonly Int8Array[] | null): Solution {
  if (found === null) return { status: 'timeout' };
  const answers = found.map((values) => answerOf(gridOf(puzzle), values));
  if (answers.length === 0) return { status: 'none' };
  if (answers.length === 1) return { status: 'unique', answer: answers[0] };
  return { status: 'multiple', answer: answers[0], other: answers[1] };
}

/** Proves that a puzzle has no answer, one, or several. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Solution {
  validatePuzzle(puzzle);
  const solution = solutionOf(puzzle, findAnswers(modelOf(puzzle), 2, startClock(options)));
  options.onProgress?.(1);
  return solution;
}
