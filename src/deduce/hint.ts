import { valueIn, YES } from '../engine/literal.ts';
import type { Marks } from '../puzzle/puzzle.ts';
import { narrate } from './narrate.ts';
import type { Hint } from './results.ts';
import type { Walker } from './walker.ts';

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
  // Some players never write dots or crosses. Told to write an obvious one, they would get no further.
  const writesNoDots = literals.length > 0 && literals.every((literal) => valueIn(literal) === YES);
  const unwritten = writesNoDots ? walker.markObvious() : [];
  const step = narrate(walker, walker.next(near));
  const needed = unwritten.filter((literal) =>
    names.cellsOf([literal]).some((cell) => step.cells.includes(cell)),
  );
  if (needed.length === 0) return { status: 'step', step };
  const reason = `Your marks already show that ${names.facts(needed)}. ${step.reason}`;
  return { status: 'step', step: { ...step, reason } };
}
