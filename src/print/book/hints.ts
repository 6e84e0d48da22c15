import { explain } from '../../api/solve.ts';
import { DIFFICULTIES } from '../../base/levels.ts';
import { capitalised, listed } from '../../base/wording.ts';
import type { Step } from '../../deduce/step.ts';
import { layersOf } from '../../genres/catalogue.ts';
import { INK, NO_INK, placesIn } from '../../puzzle/layer.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { unsound } from '../puzzles.ts';

const MOST_FACTS = 3;

/** One of a step's results. Unlike its reason, that holds whatever the reader has marked so far. */
function factOf(puzzle: Puzzle, { marks }: Step): string {
  const facts = layersOf(puzzle).flatMap((layer) => [
    ...layer.facts(placesIn(layer, marks, INK).slice(0, 1), []),
    ...layer.facts([], placesIn(layer, marks, NO_INK).slice(0, 1)),
  ]);
  return facts[0];
}

/** The first step in full, then the results of a few of the hardest, spread along the way. */
export function hintsFor(puzzle: Puzzle, name: string): string[] {
  const explanation = explain(puzzle);
  if (explanation.status !== 'unique') throw unsound(name, explanation.status);
  const [first, ...later] = explanation.steps;
  if (!first) return [];
  const rankOf = ({ level }: Step): number => DIFFICULTIES.indexOf(level);
  const top = Math.max(...later.map(rankOf));
  const hardest = later.filter((step) => rankOf(step) === top);
  const count = Math.min(MOST_FACTS, hardest.length);
  const facts = Array.from({ length: count }, (_, index) =>
    factOf(puzzle, hardest[Math.floor(((index + 0.5) * hardest.length) / count)]),
  );
  return [first.reason, ...(count > 0 ? [`Stuck later? ${capitalised(listed(facts, 'and'))}.`] : [])];
}

/** As long as a puzzle's hints tend to be, for a draft. */
export const STAND_IN_HINTS = [
  'Here the first step of this puzzle will be explained in full, with the cells that it rests on and the cells that it decides.',
  'Stuck later? Here a few cells will be given away.',
];
