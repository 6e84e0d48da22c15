import { explain } from '../../api/solve.ts';
import { DIFFICULTIES } from '../../base/levels.ts';
import { capitalised, listed } from '../../base/wording.ts';
import type { Step } from '../../deduce/step.ts';
import { layersOf } from '../../genres/catalogue.ts';
import { INK, type Layer, type Mark, NO_INK, placesIn } from '../../puzzle/layer.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { unsound } from '../puzzles.ts';

const MOST_FACTS = 3;

/** One result of each step. Unlike its reason, that holds whatever the reader has marked so far. */
function factsOf(puzzle: Puzzle, steps: readonly Step[]): string[] {
  const layers = layersOf(puzzle);
  const results = steps.map(({ marks }) =>
    layers
      .flatMap((layer) =>
        ([INK, NO_INK] as const).flatMap((mark) =>
          placesIn(layer, marks, mark).map((place) => ({ layer, mark, place })),
        ),
      )
      .at(0),
  );
  const placesOf = (layer: Layer, mark: Mark): number[] =>
    results.flatMap((result) => (result?.layer === layer && result.mark === mark ? [result.place] : []));
  return layers.flatMap((layer) => layer.facts(placesOf(layer, INK), placesOf(layer, NO_INK)));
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
  const chosen = Array.from(
    { length: count },
    (_, index) => hardest[Math.floor(((index + 0.5) * hardest.length) / count)],
  );
  const facts = factsOf(puzzle, chosen);
  return [first.reason, ...(count > 0 ? [`Stuck later? ${capitalised(listed(facts, 'and'))}.`] : [])];
}

/** As long as a puzzle's hints tend to be, for a draft. */
export const STAND_IN_HINTS = [
  'Here the first step of this puzzle will be explained in full, with the cells that it rests on and the cells that it decides.',
  'Stuck later? Here a few cells will be given away.',
];
