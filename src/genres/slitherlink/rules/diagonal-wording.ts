import { capitalised, listed } from '../../../base/wording.ts';
import {
  type Deduction,
  type Reason,
  type Technique,
  type WordedRule,
  worded,
} from '../../../deduce/wording.ts';
import { ADVANCED, PATTERN } from '../../../engine/rule.ts';
import { NONE } from '../../../geometry/grid.ts';
import { cellName } from '../../../geometry/names.ts';
import { CORNER_NAMES } from '../corners.ts';
import { Diagonal, partsOf } from './diagonal.ts';
import type { Field } from './field.ts';
import { outcomeOf } from './outcome.ts';
import { ANY, NEITHER, ONE, type Run } from './run.ts';

const IN_A_CORNER: Technique = {
  name: 'Number in a corner',
  rule: 'Where no other line can reach a corner of a cell, the loop uses both sides there or neither. So a 3 has both, and a 1 has neither.',
  effort: 2.8,
};
const LINE_IN: Technique = {
  name: 'Line into a number',
  rule: 'A line that comes into a corner of a cell leaves it at most one line there. So a 3 has both far sides, and a 1 that the line must enter has neither.',
  effort: 3.2,
};
const LINE_OUT: Technique = {
  name: 'Line out of a number',
  rule: 'If a number has just one line at a corner, just one line leads away from there. If it has at least one, at most one does.',
  effort: 3.8,
};
const NEIGHBOURS: Technique = {
  name: 'Diagonal neighbours',
  rule: 'Two numbers that share a corner have two lines there between them, or none. So what one needs there settles what the other can have.',
  effort: 5,
};
const LONG: Technique = {
  name: 'Along a diagonal',
  rule: 'The lines that a number has at one corner settle those at the opposite corner, and so those of the next number on the diagonal.',
  effort: 7,
};

/** By the bits of a pair's counts. */
const AMOUNTS = [
  '',
  'no line',
  'just one line',
  'at most one line',
  'two lines',
  'two lines or none',
  'at least one line',
];

/** The run of a deduction, its pair, and the nearest pairs on each side that it rests on. */
function trace(
  { run }: Diagonal,
  { store, site, detail, broken }: Deduction,
): { target: number; origins: number[] } {
  const { way, length, pair } = partsOf(detail);
  run.read(store.value, site, way, length);
  const { target, from, to } = run.span(broken ? NONE : pair);
  // The side that arrives across a dot is told first, so that the other can go on from there.
  const origins = (target & 1 ? [from, to] : [to, from]).filter((origin) => origin !== target);
  return { target, origins };
}

/** Whether the first step from a pair crosses a dot, and not a number. */
function startsAtDot(origin: number, target: number): boolean {
  return origin % 2 === (origin < target ? 0 : 1);
}

/** How the marks or the number at `origin` bear on the pair `target`. */
function account(field: Field, run: Run, origin: number, target: number, isSecond: boolean): string {
  const step = Math.sign(target - origin);
  const cellOf = (pair: number): number => run.cells[(pair - 1) >> 1];
  const cornerOf = (pair: number): string => `${CORNER_NAMES[pair & 1 ? run.way ^ 2 : run.way]} corner`;
  const amountAt = (pair: number): string =>
    AMOUNTS[run.carried(origin, pair) & (pair === target ? ANY : run.marked[pair])];
  const clauses: string[] = [];
  let pair = origin + step;
  if (startsAtDot(origin, target)) {
    const marked = run.marked[origin];
    const arrival =
      marked === NEITHER ? 'no other line can reach' : `${marked === ONE ? 'just one' : 'a'} line comes into`;
    clauses.push(`${arrival} the ${cornerOf(pair)} of ${cellName(field.grid, cellOf(pair))}`);
  } else {
    const marks = run.marked[origin] === ANY ? '' : 'with what is marked round it, ';
    if (isSecond && pair === target) return `${marks}it must have ${amountAt(pair)} there`;
    clauses.push(`${marks}${field.clue(cellOf(pair))} must have ${amountAt(pair)} at its ${cornerOf(pair)}`);
    pair += step;
  }
  for (; (target - pair) * step >= 0; pair += 2 * step) {
    if (pair === 0 || pair === run.last) clauses.push(`the two other sides there hold ${amountAt(pair)}`);
    else {
      const next = pair === target ? '' : amountAt(pair + step);
      const beyond =
        next && ` and ${next === amountAt(pair) ? 'the same' : next} at its ${cornerOf(pair + step)}`;
      clauses.push(`${field.clue(cellOf(pair))} has ${amountAt(pair)} there${beyond}`);
    }
  }
  return clauses.length > 1 ? `${clauses[0]}, so ${clauses.slice(1).join('; then ')}` : clauses[0];
}

function describe(rule: Diagonal, deduction: Deduction): Reason {
  const { field, run } = rule;
  const { names, literals, broken } = deduction;
  const { target, origins } = trace(rule, deduction);
  const focus = [...run.cells.subarray(0, run.last >> 1)];
  const [first, ...more] = origins.map((origin, at) => account(field, run, origin, target, at > 0));
  const result = broken ? 'What is there already rules that out' : `So ${outcomeOf(deduction, focus)}`;
  const reason =
    more.length > 0
      ? `${first}. ${capitalised(more[0])}${more[0].includes(', so') ? '. So' : ', so'} ${outcomeOf(deduction, focus)}.`
      : `${first}. ${result}.`;
  const subject = listed(focus.map((cell) => field.clue(cell)));
  return { subject, focus, cells: [...focus, ...names.cellsOf(literals)], reason };
}

function shortTechnique(rule: Diagonal, deduction: Deduction): Technique {
  if (partsOf(deduction.detail).length > 1) return NEIGHBOURS;
  const { target, origins } = trace(rule, deduction);
  const outer = origins.find((origin) => origin === 0 || origin === rule.run.last);
  if (outer === undefined) return LINE_OUT;
  const technique = rule.run.marked[outer] === NEITHER ? IN_A_CORNER : LINE_IN;
  // It is harder to see when it passes right through the number.
  return Math.abs(target - outer) > 2 ? { ...technique, effort: technique.effort + 1.2 } : technique;
}

export function cornersOfNumbers(field: Field): WordedRule {
  const techniques = [IN_A_CORNER, LINE_IN, LINE_OUT, NEIGHBOURS];
  return worded(new Diagonal(field, PATTERN, 1, 2), { techniques, technique: shortTechnique, describe });
}

export function longDiagonals(field: Field): WordedRule {
  return worded(new Diagonal(field, ADVANCED, 3, 5), {
    techniques: [LONG],
    technique: (_rule, { detail }) => ({ ...LONG, effort: LONG.effort + partsOf(detail).length - 3 }),
    describe,
  });
}
