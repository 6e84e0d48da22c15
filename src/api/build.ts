import type { Task } from '../base/control.ts';
import { findAnswers } from '../deduce/answers.ts';
import { answerOf } from '../deduce/model.ts';
import type { Blueprint } from '../generate/blueprint.ts';
import type { Made, Order } from '../generate/order.ts';
import { Random } from '../generate/random.ts';
import { ABOUT } from '../genres/catalogue.ts';
import { GENERATORS } from '../genres/generators.ts';
import { modelOf } from '../genres/models.ts';
import { gridOf } from '../grid/grid.ts';
import type { Answer, Puzzle } from '../grid/puzzle.ts';
import { check } from './check.ts';

/** How far a task's own progress may move the bar of the whole, since an attempt may have to start again. */
const ATTEMPT_SHARE = 0.9;

export function* buildPuzzle(blueprint: Blueprint): Task<{ puzzle: Puzzle; answer: Answer }> {
  const grid = gridOf(blueprint);
  const order: Order = {
    grid,
    level: blueprint.difficulty,
    options: blueprint.options,
    random: randomFor(blueprint),
  };
  let progress = 0;
  for (;;) {
    const task = GENERATORS[blueprint.genre](order);
    let step = task.next();
    for (; !step.done; step = task.next()) {
      progress = Math.max(progress, ATTEMPT_SHARE * step.value);
      yield progress;
    }
    if (step.value) return { puzzle: step.value.puzzle, answer: verified(step.value) };
    yield progress;
  }
}

/** Options at their default are left out, so that a genre can gain one without changing its puzzles. */
function randomFor({ genre, version, width, height, difficulty, options, key }: Blueprint): Random {
  const chosen = ABOUT[genre].options
    .filter(({ name, values }) => options[name] !== values[0])
    .map(({ name }) => `${name}=${options[name]}`);
  return new Random([genre, version, width, height, difficulty, key, ...chosen].join(' '));
}

/** Solves the puzzle again, by search and from its printed clues alone, and asks the plain checker too. */
function verified({ puzzle, answer: intended }: Made): Answer {
  const found = findAnswers(modelOf(puzzle), 2, () => false) ?? [];
  const answer = answerOf(gridOf(puzzle), intended);
  const same = found.length === 1 && found[0].every((value, variable) => value === intended[variable]);
  if (same && check(puzzle, answer).length === 0) return answer;
  throw new Error(`A generated ${puzzle.genre} failed its final check. This is a bug in Pencilpress.`);
}
