import { counted, listed } from '../../../base/wording.ts';
import type { Names } from '../../../deduce/names.ts';
import {
  type Deduction,
  oneTechnique,
  type Reason,
  type Technique,
  type WordedRule,
  type Wording,
  worded,
} from '../../../deduce/wording.ts';
import { YES } from '../../../engine/literal.ts';
import type { Store } from '../../../engine/store.ts';
import { NoRepeats } from './bookkeeping.ts';
import type { Layout } from './layout.ts';
import { LastLeft } from './singles.ts';

const LAST_CELL: Technique = {
  name: 'Last cell',
  rule: 'The last empty cell of a region takes the number that the region lacks.',
  effort: 1,
};

const LAST_NUMBER: Technique = {
  name: 'Last number',
  rule: 'Cross off the numbers that a cell touches, and those that its region has. If one is left, it goes there.',
  effort: 2.4,
};

const ONLY_PLACE: Technique = {
  name: 'Only place',
  rule: 'A region needs each of its numbers. If just one of its cells can take a number, it goes there.',
  effort: 2,
};

/** Only a what-if runs into it. */
const CLASH: Technique = { name: 'Clash', rule: 'Equal numbers never touch or share a region.', effort: 1 };

export function regionAt(names: Names, cells: readonly number[]): string {
  return `the region at ${names.cell(cells[0])}`;
}

/** Clauses that have lists within them. */
function inSeries(clauses: readonly string[]): string {
  return clauses.length > 2
    ? `${clauses.slice(0, -1).join('; ')}; and ${clauses.at(-1)}`
    : clauses.join(', and ');
}

/** The first of some cells in which a digit is written. */
function holder(layout: Layout, store: Store, cells: readonly number[], digit: number): number | undefined {
  return cells.find((cell) => store.value[layout.variable(cell, digit)] === YES);
}

function emptyAmong(layout: Layout, store: Store, cells: readonly number[]): number[] {
  return cells.filter((cell) => cells.every((_, digit) => store.value[layout.variable(cell, digit)] !== YES));
}

function isLastCell({ layout, groups }: LastLeft, { store, site, broken }: Deduction): boolean {
  return !broken && emptyAmong(layout, store, layout.mates(layout.cellOf(groups[site][0]))).length === 1;
}

function describeLastCell({ layout }: LastLeft, { names, literals }: Deduction): Reason {
  const cell = layout.cellOf(literals[0] >> 1);
  const cells = layout.mates(cell);
  const number = layout.digitOf(literals[0] >> 1) + 1;
  const reason =
    cells.length === 1
      ? `${names.cell(cell)} is a region by itself, so it is 1.`
      : `${names.cell(cell)} is the last empty cell of its region, which lacks only ${number}. So it is ${number}.`;
  return { subject: regionAt(names, cells), focus: cells, cells, reason };
}

function describeLastNumber(
  { layout, groups }: LastLeft,
  { store, names, site, literals, broken }: Deduction,
): Reason {
  const cell = layout.cellOf(groups[site][0]);
  const mates = layout.mates(cell);
  const cells = [cell];
  const [inRegion, touched, ruledOut]: (number | string)[][] = [[], [], []];
  for (const [digit, variable] of groups[site].entries()) {
    if (variable === literals[0] >> 1 && !broken) continue;
    const other = holder(layout, store, layout.peers[cell], digit);
    if (other === undefined) ruledOut.push(digit + 1);
    else if (mates.includes(other)) inRegion.push(digit + 1);
    else touched.push(`the ${digit + 1} in ${names.cell(other)}`);
    if (other !== undefined) cells.push(other);
  }
  const causes = [
    inRegion.length > 0 && `the region has its ${listed(inRegion)}`,
    touched.length > 0 && `${names.cell(cell)} touches ${listed(touched)}`,
    ruledOut.length > 0 && `${listed(ruledOut)} ${ruledOut.length > 1 ? 'are' : 'is'} ruled out there`,
  ].filter((cause) => cause !== false);
  const place = `${names.cell(cell)}, in a region of ${counted(mates.length, 'cell')}`;
  const result = broken
    ? `no number is left for ${place}`
    : `only ${layout.digitOf(literals[0] >> 1) + 1} is left for ${place}`;
  return { subject: names.cell(cell), focus: [cell], cells, reason: `${result}: ${inSeries(causes)}.` };
}

function describeOnlyPlace(
  { layout, groups }: LastLeft,
  { store, names, site, literals, broken }: Deduction,
): Reason {
  const digit = layout.digitOf(groups[site][0]);
  const region = layout.mates(layout.cellOf(groups[site][0]));
  const [place] = broken ? [] : names.cellsOf(literals);
  const blocked = emptyAmong(layout, store, region).filter((cell) => cell !== place);
  const blockers = blocked.map((cell) => holder(layout, store, layout.peers[cell], digit));
  const causes = [...new Set(blockers)].map((blocker) => {
    const own = blocked.filter((_, at) => blockers[at] === blocker);
    return blocker === undefined
      ? `it is ruled out in ${names.cells(own)}`
      : `the ${digit + 1} in ${names.cell(blocker)} touches ${names.cells(own)}`;
  });
  const result = broken
    ? `${regionAt(names, region)} has no place for its ${digit + 1}`
    : `${names.cell(place)} is the only place for the ${digit + 1} of its region`;
  return {
    subject: regionAt(names, region),
    focus: region,
    cells: [...region, ...blockers.filter((blocker) => blocker !== undefined)],
    reason: `${result}: ${inSeries(causes) || 'its cells are all filled'}.`,
  };
}

/** Either rule finds the last cell of a region, which is plainer than both. */
function orLastCell(technique: Technique, describe: Wording<LastLeft>['describe']): Wording<LastLeft> {
  return {
    techniques: [LAST_CELL, technique],
    technique: (rule, deduction) => (isLastCell(rule, deduction) ? LAST_CELL : technique),
    describe: (rule, deduction) =>
      (isLastCell(rule, deduction) ? describeLastCell : describe)(rule, deduction),
  };
}

function describeClash({ layout }: NoRepeats, { names, site, literals }: Deduction): Reason {
  const variables = [site, literals[0] >> 1].sort((a, b) => a - b);
  const cells = variables.map((variable) => layout.cellOf(variable));
  const numbers = variables.map((variable) => layout.digitOf(variable) + 1);
  const how = layout.touch(cells[0], cells[1]) ? 'touch' : 'share a region';
  const reason =
    cells[0] === cells[1]
      ? `${names.cell(cells[0])} is both ${listed(numbers)}.`
      : `${names.cells(cells)} are both ${numbers[0]}, and they ${how}.`;
  return { subject: names.cells(cells), focus: cells, cells, reason };
}

export function equalNumbersNeverMeet(layout: Layout): WordedRule {
  return worded(new NoRepeats(layout), { ...oneTechnique(CLASH, describeClash), techniques: [] });
}

export function everyCellHasANumber(layout: Layout): WordedRule {
  return worded(LastLeft.inCells(layout), orLastCell(LAST_NUMBER, describeLastNumber));
}

export function everyRegionHasEachNumber(layout: Layout): WordedRule {
  return worded(LastLeft.inRegions(layout), orLastCell(ONLY_PLACE, describeOnlyPlace));
}
