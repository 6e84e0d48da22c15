import type { Grid } from '../geometry/grid.ts';
import type { ClueRef } from '../puzzle/puzzle.ts';
import { findAnswers, findCommon, solutionOf } from './answers.ts';
import { findContradiction } from './contradiction.ts';
import type { Model } from './model.ts';
import type { Clock, Review } from './results.ts';

/** A puzzle whose clues can be left out. */
interface Clued {
  readonly clues: readonly ClueRef[];
  readonly modelWithout: (dropped: readonly ClueRef[]) => Model;
}

export function reviewWith(puzzle: Clued, listsRedundant: boolean, clock: Clock): Review {
  const { timeIsUp } = clock;
  const model = puzzle.modelWithout([]);
  const found = findAnswers(model, 2, timeIsUp);
  const solution = solutionOf(model, found);
  if (solution.status === 'multiple') {
    const common = found && findCommon(model, found[0], timeIsUp);
    return common ? { ...solution, common: model.variables.marksOf(common) } : solution;
  }
  if (solution.status === 'none') {
    const distance = (clue: ClueRef, cell: number): number => distanceOf(model.grid, clue, cell);
    const contradiction = findContradiction({ ...puzzle, distance }, timeIsUp);
    return contradiction ? { status: 'none', contradiction } : solution;
  }
  if (solution.status !== 'unique' || !listsRedundant) return solution;
  const redundant = findRedundant(puzzle, clock);
  return redundant ? { ...solution, redundant } : solution;
}

function distanceOf(grid: Grid, clue: ClueRef, cell: number): number {
  if (clue.kind === 'row') return Math.abs(clue.row - grid.row(cell));
  if (clue.kind === 'column') return Math.abs(clue.column - grid.column(cell));
  return grid.distance(clue.cell, cell);
}

/** A region is never listed: its walls cannot go without changing the answer. */
function findRedundant({ clues, modelWithout }: Clued, { timeIsUp, onProgress }: Clock): ClueRef[] | null {
  const redundant: ClueRef[] = [];
  for (const [index, clue] of clues.entries()) {
    if (clue.kind === 'region') continue;
    onProgress?.(index / clues.length);
    const answers = timeIsUp() ? null : findAnswers(modelWithout([clue]), 2, timeIsUp);
    if (answers === null) return null;
    if (answers.length === 1) redundant.push(clue);
  }
  return redundant;
}
