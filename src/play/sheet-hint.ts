import { startClock } from '../api/clock.ts';
import { hint, solve } from '../api/solve.ts';
import type { Hint, HintOptions } from '../deduce/results.ts';
import type { Step } from '../deduce/step.ts';
import { genreOf } from '../genres/loaded.ts';
import { mistakeIn } from '../deduce/hint.ts';
import { INK, type Layer, marksFrom, NO_INK, placesIn } from '../puzzle/layer.ts';
import type { Marks, Puzzle } from '../puzzle/puzzle.ts';
import { sketchLayersOf, withoutSketch } from './slots.ts';

function findMistake(layer: Layer, marks: Marks, right: readonly number[]): Hint | undefined {
  const [extra] = placesIn(layer, marks, INK).filter((place) => !right.includes(place));
  const place = extra ?? placesIn(layer, marks, NO_INK).find((crossed) => right.includes(crossed));
  if (place === undefined) return undefined;
  const wrong = place === extra ? INK : NO_INK;
  const [fact] = wrong === INK ? layer.facts([place], []) : layer.facts([], [place]);
  return mistakeIn(
    fact,
    layer.cellsOf(place),
    marksFrom([layer], (_, mark) => (mark === wrong ? [place] : [])),
  );
}

function lastStep(layer: Layer, missing: readonly number[], rule: string): Step {
  const cells = [...new Set(missing.flatMap((place) => layer.cellsOf(place)))].sort((a, b) => a - b);
  return {
    level: 'easy',
    technique: 'Finishing off',
    look: 'Look at the gaps in what you have drawn.',
    focus: cells,
    rule,
    reason: 'Between them, your marks hold the whole answer. It only remains to fill the gaps.',
    cells,
    marks: marksFrom([layer], (_, mark) => (mark === INK ? missing : [])),
  };
}

/** Like `hint`, for all the marks of a sheet. It checks a sketch too, and takes what that shows as known. */
export function hintOnSheet(puzzle: Puzzle, marks: Marks, options: HintOptions = {}): Hint {
  const { solver, play } = genreOf(puzzle.genre);
  const { sketch } = play.controls;
  const [layer] = sketchLayersOf(puzzle);
  const own = withoutSketch(puzzle, marks);
  if (!layer || !sketch || !layer.lists.some((list) => marks[list]?.length))
    return hint(puzzle, own, options);

  const solution = solve(puzzle, options);
  if (solution.status !== 'unique') return { status: solution.status };
  const right = placesIn(layer, sketch.of(puzzle, solution.answer), INK);
  const found =
    findMistake(layer, marks, right) ??
    solver.hint(puzzle, own, options.near ?? 0, startClock(options), sketch.shows(puzzle, marks));
  const drawn = placesIn(layer, marks, INK);
  const missing = right.filter((place) => !drawn.includes(place));
  if (found.status !== 'solved' || missing.length === 0) return found;
  return { status: 'step', step: lastStep(layer, missing, sketch.rule) };
}
