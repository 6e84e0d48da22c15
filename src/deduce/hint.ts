import { valueIn, YES } from '../engine/literal.ts';
import { NO_MARKS } from '../puzzle/marks.ts';
import type { Marks } from '../puzzle/puzzle.ts';
import { HeadStart, isInk } from './head-start.ts';
import { narrateHint } from './premises.ts';
import type { Hint } from './results.ts';
import type { Walker } from './walker.ts';

/** A player who leaves out more obvious dots than this for each one written is not told to write them. */
const MISSING_PER_DOT = 2;

export function mistakeIn(fact: string, cells: readonly number[], marks: Marks): Hint {
  const reason = `Your mark says that ${fact}, but that is not so in the answer.`;
  return { status: 'mistake', reason, cells, marks };
}

/** The first wrong mark in reading order if there is one, and otherwise the easiest next step. */
export function findHint(walker: Walker, marks: Marks, near: number, sketch = NO_MARKS): Hint {
  const { names } = walker;
  const { answer, store, variables } = walker.deducer;
  const literals = variables.literalsOf(marks);

  const [wrong] = literals
    .filter((literal) => answer[literal >> 1] !== valueIn(literal))
    .sort((a, b) => variables.cellOf(a >> 1) - variables.cellOf(b >> 1));
  if (wrong !== undefined)
    return mistakeIn(names.facts([wrong]), names.cellsOf([wrong]), variables.marksOf([wrong]));

  const shown = variables.literalsOf(sketch);
  walker.mark([...literals, ...shown]);
  const isWritten = (value: number, variable: number): boolean =>
    value !== YES || store.value[variable] === YES || variables.isHelper[variable] === 1;
  if (answer.every(isWritten)) return { status: 'solved' };

  const head = new HeadStart(walker);
  const dots = literals.filter((literal) => !isInk(literal)).length;
  if (dots > 0) {
    head.takeObvious();
    if (head.sources.size <= MISSING_PER_DOT * dots) head.giveBack();
  }
  // Told to write a dot, a player who never does would get no further.
  const move = dots === 0 ? head.nextInk(near) : walker.next(near);
  return {
    status: 'step',
    step: narrateHint(walker, move, { written: literals, shown, sources: head.sources }),
  };
}
