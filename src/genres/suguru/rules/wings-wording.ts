import {
  type Deduction,
  oneTechnique,
  type Reason,
  type Technique,
  type WordedRule,
  worded,
} from '../../../deduce/wording.ts';
import { PATTERN } from '../../../engine/rule.ts';
import type { Layout } from './layout.ts';
import { numbersIn } from './pattern-wording.ts';
import { regionAt } from './singles-wording.ts';
import { WWing, YWing } from './wings.ts';

const Y_WING: Technique = {
  name: 'Y-wing',
  rule: 'A cell is A or B, and must differ from one that is A or C and one that is B or C. Then one of those two is C.',
  effort: 6.5,
};

const W_WING: Technique = {
  name: 'W-wing',
  rule: 'Two cells are each A or B, and between them touch every place for the A of a region. Then one of them is B.',
  effort: 6.5,
};

function conclusion(layout: Layout, wings: readonly number[], { names, literals }: Deduction): string {
  return `So ${names.cells(wings, 'or')} is ${layout.digitOf(literals[0] >> 1) + 1}, and ${names.facts(literals)}.`;
}

function describeY(rule: YWing, deduction: Deduction): Reason {
  const { store, names, site: pivot, detail, literals } = deduction;
  const wings = rule.wingsIn(detail);
  const focus = [pivot, ...wings];
  const [own, first, second] = focus.map(
    (cell) => `${names.cell(cell)} (${numbersIn(rule.layout.candidates(store, cell), 'or')})`,
  );
  const reason = `${own} must differ from both ${first} and ${second}. ${conclusion(rule.layout, wings, deduction)}`;
  return { subject: names.cells(focus), focus, cells: [...focus, ...names.cellsOf(literals)], reason };
}

function describeW(rule: WWing, deduction: Deduction): Reason {
  const { store, names, site, detail, literals } = deduction;
  const { layout } = rule;
  const wings = rule.wingsIn(detail);
  const region = layout.mates(layout.cellOf(site));
  const digit = layout.digitOf(site);
  const places = layout.places(store, region, digit);
  const reason =
    `${names.cells(wings)} are each ${numbersIn(layout.candidates(store, wings[0]), 'or')}, and the ${digit + 1} of ` +
    `${regionAt(names, region)}, in ${names.cells(places, 'or')}, touches one of them. ${conclusion(layout, wings, deduction)}`;
  return {
    subject: `${names.cells(wings)}, and ${regionAt(names, region)}`,
    focus: [...wings, ...region],
    cells: [...wings, ...places, ...names.cellsOf(literals)],
    reason,
  };
}

/** A short what-if finds the same, so they are graded as medium. */
export function wings(layout: Layout): WordedRule[] {
  return [
    worded(new YWing(layout, PATTERN), oneTechnique(Y_WING, describeY)),
    worded(new WWing(layout, PATTERN), oneTechnique(W_WING, describeW)),
  ];
}
