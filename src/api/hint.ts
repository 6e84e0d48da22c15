import { PencilpressError } from '../base/errors.ts';
import { quotedUnlessNumber } from '../base/wording.ts';
import { literalsOf, marksOf } from '../deduce/model.ts';
import { narrate } from '../deduce/narrate.ts';
import { valueIn, YES } from '../engine/literal.ts';
import type { Marks, Puzzle } from '../grid/puzzle.ts';
import { startClock } from './clock.ts';
import type { Hint, HintOptions } from './results.ts';
import { validateMarks, validatePuzzle } from './validate.ts';
import { startWalk } from './walk.ts';

function filledIn(marks: Partial<Marks>): Marks {
  if (typeof marks !== 'object' || Array.isArray(marks)) {
    throw new PencilpressError('input', 'The marks must be an object, such as { shaded: [0, 2] }.');
  }
  const { shaded = [], unshaded = [], lines = [], crosses = [] } = marks ?? {};
  return { shaded, unshaded, lines, crosses };
}

/** The first wrong mark in reading order if there is one, and otherwise the easiest next step. */
export function hint(puzzle: Puzzle, marks: Partial<Marks> = {}, options: HintOptions = {}): Hint {
  const given = filledIn(marks);
  const { near = 0 } = options;
  validatePuzzle(puzzle);
  validateMarks(puzzle, given);
  if (!Number.isInteger(near) || near < 0 || near >= puzzle.width * puzzle.height) {
    throw new PencilpressError(
      'option',
      `"near" must be a cell of the grid, not ${quotedUnlessNumber(near)}.`,
    );
  }
  const walker = startWalk(puzzle, startClock(options));
  if ('status' in walker) return walker;
  const { voice } = walker;
  const { answer, store } = walker.deducer;
  const literals = literalsOf(voice.grid, given);

  const [wrong] = literals
    .filter((literal) => answer[literal >> 1] !== valueIn(literal))
    .sort((a, b) => voice.cellsOf([a])[0] - voice.cellsOf([b])[0]);
  if (wrong !== undefined) {
    const reason = `Your mark says that ${voice.facts([wrong])}, but that is not so in the answer.`;
    return { status: 'mistake', reason, cells: voice.cellsOf([wrong]), marks: marksOf(voice.grid, [wrong]) };
  }

  walker.mark(literals);
  if (answer.every((value, variable) => value !== YES || store.value[variable] === YES))
    return { status: 'solved' };
  // Some players never write dots or crosses. Told to write an obvious one, they would get no further.
  const unwritten =
    given.unshaded.length + given.crosses.length === 0 && literals.length > 0 ? walker.markObvious() : [];
  const step = narrate(walker, walker.next(near));
  const needed = unwritten.filter((literal) => step.cells.includes(literal >> 1));
  if (needed.length === 0) return { status: 'step', step };
  const reason = `Your marks already show that ${voice.facts(needed)}. ${step.reason}`;
  return { status: 'step', step: { ...step, reason } };
}
