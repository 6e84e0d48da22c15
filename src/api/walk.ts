import { findAnswers } from '../deduce/answers.ts';
import { Walker } from '../deduce/walker.ts';
import { ABOUT } from '../genres/catalogue.ts';
import { modelOf } from '../genres/models.ts';
import { WORDINGS } from '../genres/wordings.ts';
import type { Puzzle } from '../grid/puzzle.ts';
import type { Unsound } from './results.ts';

/** A walker on the empty grid, if the puzzle has exactly one answer. */
export function startWalk(puzzle: Puzzle, timeIsUp: () => boolean): Walker | Unsound {
  const model = modelOf(puzzle);
  const found = findAnswers(model, 2, timeIsUp);
  if (found === null) return { status: 'timeout' };
  if (found.length !== 1) return { status: found.length === 0 ? 'none' : 'multiple' };
  return new Walker(model, found[0], WORDINGS[puzzle.genre], ABOUT[puzzle.genre].words);
}
