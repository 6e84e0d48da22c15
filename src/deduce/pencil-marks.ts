import { listed } from '../base/wording.ts';
import { cellName } from '../geometry/names.ts';
import { NO_MARKS } from '../puzzle/marks.ts';
import type { Marks, Puzzle } from '../puzzle/puzzle.ts';
import type { Hint } from './results.ts';
import type { Solver } from './solver.ts';

function blamePencil(puzzle: Puzzle, { ruledOut = [], candidates = [] }: Marks, hint: Hint): Hint {
  const missing = hint.status === 'mistake' ? hint.marks.ruledOut?.at(0) : undefined;
  if (!missing || ruledOut.some(({ cell, value }) => cell === missing.cell && value === missing.value))
    return hint;
  const own = candidates.filter(({ cell }) => cell === missing.cell);
  const values = listed(
    own.map(({ value }) => value),
    'or',
  );
  return {
    status: 'mistake',
    reason: `Your pencil marks say that ${cellName(puzzle, missing.cell)} is ${values}, but that is not so in the answer.`,
    cells: [missing.cell],
    marks: { ...NO_MARKS, candidates: own },
  };
}

/**
 * Pencil marks are wrong when they leave the right value out. The hint then names the marks that are there, which
 * can be rubbed out, and does not give that value away.
 */
export function withPencilMarks(solver: Solver): Solver {
  return {
    ...solver,
    hint: (puzzle, marks, ...rest) => blamePencil(puzzle, marks, solver.hint(puzzle, marks, ...rest)),
  };
}
