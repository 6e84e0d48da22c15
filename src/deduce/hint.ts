import { valueIn, YES } from '../engine/literal.ts';
import type { Marks } from '../puzzle/puzzle.ts';
import { HeadStart, isInk } from './head-start.ts';
import { narrateHint } from './premises.ts';
import type { Hint } from './results.ts';
import type { Walker } from './walker.ts';

/** A player who leaves out more obvious dots than this for each one written is not told to write them. */
const MISSING_PER_DOT = 2;

/** The first wrong mark in reading order if there is one, and otherwise the easiest next step. */
export function findHint(walker: Walker, marks: Marks, near: number): Hint {
  const { names } = walker;
  const { answer, store, variables } = walker.deducer;
  const literals = variables.literalsOf(marks);

  const [wrong] = literals
    .filter((literal) => answer[literal >> 1] !== valueIn(literal))
    .sort((a, b) => variables.cellOf(a >> 1) - variables.cellOf(b >> 1));
  if (wrong !== undefined) {
    const reason = `Your mark says that ${names.facts([wrong])}, but that is not so in the answer.`;
    return { status: 'mistake', reason, cells: names.cellsOf([wrong]), marks: variables.marksOf([wrong]) };
  }

  walker.mark(literals);
  const isWritten = (value: number, variable: number): boolean =>
    value !== YES || store.value[variable] === YES || variables.isHelper[variable] === 1;
  if (answer.every(isWritten)) return { status: 'solved' };

  const head = new HeadStart(walker);
  const dots = literals.filter((literal) => !isInk(literal)).length;
  // Told to write a dot, a player who never does would get no further.
  if (dots === 0)
    return { status: 'step', step: narrateHint(walker, head.nextInk(near), literals, head.sources) };
  head.takeObvious();
  if (head.sources.size <= MISSING_PER_DOT * dots) {
    head.sources.clear();
    walker.restart(literals);
  }
  return { status: 'step', step: narrateHint(walker, walker.next(near), literals, head.sources) };
}
