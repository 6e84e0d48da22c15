import { findAnswers, findCommon } from '../deduce/answers.ts';
import { findContradiction } from '../deduce/contradiction.ts';
import { type Model, marksOf } from '../deduce/model.ts';
import { ABOUT } from '../genres/catalogue.ts';
import { modelOf } from '../genres/models.ts';
import { type Grid, gridOf } from '../grid/grid.ts';
import type { ClueRef, Puzzle } from '../grid/puzzle.ts';
import { regionsOf } from '../grid/regions.ts';
import { startClock } from './clock.ts';
import type { Review, ReviewOptions } from './results.ts';
import { solutionOf } from './solve.ts';
import { validatePuzzle } from './validate.ts';

/** Solves a puzzle, and tells its setter what is open, what clashes, or what could go. */
export function review(puzzle: Puzzle, options: ReviewOptions = {}): Review {
  validatePuzzle(puzzle);
  const timeIsUp = startClock(options);
  const found = findAnswers(modelOf(puzzle), 2, timeIsUp);
  const solution = solutionOf(puzzle, found);

  let result: Review = solution;
  if (solution.status === 'multiple') {
    const common = found && findCommon(modelOf(puzzle), found[0], timeIsUp);
    if (common) result = { ...solution, common: marksOf(gridOf(puzzle), common) };
  } else if (solution.status === 'none') {
    const contradiction = findContradiction(
      {
        clues: cluesOf(puzzle),
        modelWithout: (dropped) => modelWithout(puzzle, dropped),
        distance: (clue, cell) => distanceOf(gridOf(puzzle), clue, cell),
      },
      timeIsUp,
    );
    if (contradiction) result = { status: 'none', contradiction };
  } else if (solution.status === 'unique' && options.redundant) {
    const redundant = findRedundant(puzzle, timeIsUp, options.onProgress);
    if (redundant) result = { ...solution, redundant };
  }
  options.onProgress?.(1);
  return result;
}

function cluesOf(puzzle: Puzzle): ClueRef[] {
  const { layers } = ABOUT[puzzle.genre];
  const regionsAreClues = layers.includes('walls') && !layers.includes('totals');
  return [
    ...puzzle.clues
      .filter(({ value }) => value !== null || !layers.includes('arrows'))
      .map(({ cell }): ClueRef => ({ kind: 'cell', cell })),
    ...puzzle.rowTotals.flatMap((total, row): ClueRef[] => (total === null ? [] : [{ kind: 'row', row }])),
    ...puzzle.columnTotals.flatMap((total, column): ClueRef[] =>
      total === null ? [] : [{ kind: 'column', column }],
    ),
    ...(regionsAreClues ? regionsOf(gridOf(puzzle), puzzle.walls).cells : []).map(
      ([cell]): ClueRef => ({ kind: 'region', cell }),
    ),
  ];
}

/** An arrow's cell stays as an obstacle, since opening it would make a different puzzle and not a looser one. */
function modelWithout(puzzle: Puzzle, dropped: readonly ClueRef[]): Model {
  const cells = new Set(dropped.flatMap((clue) => (clue.kind === 'cell' ? [clue.cell] : [])));
  const rows = dropped.flatMap((clue) => (clue.kind === 'row' ? [clue.row] : []));
  const columns = dropped.flatMap((clue) => (clue.kind === 'column' ? [clue.column] : []));
  const regions = dropped.flatMap((clue) => (clue.kind === 'region' ? [clue.cell] : []));
  const looser: Puzzle = {
    ...puzzle,
    clues: puzzle.clues.flatMap((clue) => {
      if (!cells.has(clue.cell)) return [clue];
      return clue.arrow ? [{ cell: clue.cell, value: null }] : [];
    }),
    rowTotals: puzzle.rowTotals.map((total, row) => (rows.includes(row) ? null : total)),
    columnTotals: puzzle.columnTotals.map((total, column) => (columns.includes(column) ? null : total)),
  };
  return modelOf(looser, regions);
}

function distanceOf(grid: Grid, clue: ClueRef, cell: number): number {
  if (clue.kind === 'row') return Math.abs(clue.row - grid.row(cell));
  if (clue.kind === 'column') return Math.abs(clue.column - grid.column(cell));
  return grid.distance(clue.cell, cell);
}

/** A region is never listed: its walls cannot go without changing the answer. */
function findRedundant(
  puzzle: Puzzle,
  timeIsUp: () => boolean,
  onProgress?: (fraction: number) => void,
): ClueRef[] | null {
  const clues = cluesOf(puzzle);
  const redundant: ClueRef[] = [];
  for (const [index, clue] of clues.entries()) {
    if (clue.kind === 'region') continue;
    onProgress?.(index / clues.length);
    const answers = timeIsUp() ? null : findAnswers(modelWithout(puzzle, [clue]), 2, timeIsUp);
    if (answers === null) return null;
    if (answers.length === 1) redundant.push(clue);
  }
  return redundant;
}
