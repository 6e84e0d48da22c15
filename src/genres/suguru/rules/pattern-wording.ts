import { listed } from '../../../base/wording.ts';
import {
  type Deduction,
  oneTechnique,
  type Reason,
  type Technique,
  type WordedRule,
  worded,
} from '../../../deduce/wording.ts';
import { ADVANCED, PATTERN } from '../../../engine/rule.ts';
import { type Layout, membersOf } from './layout.ts';
import { Pointing } from './pointing.ts';
import { regionAt } from './singles-wording.ts';
import { HiddenSet, NakedBlock, NakedPair, type NakedSet, NakedTriple } from './subsets.ts';
import { Twins } from './twins.ts';

const POINTING: Technique = {
  name: 'Touching every place',
  rule: 'A cell that touches every place where a region could have a number cannot hold that number.',
  effort: 3.5,
};

const PAIR: Technique = {
  name: 'Pair',
  rule: 'Two cells of a region that can only hold the same two numbers use both up, for the region and for any cell that touches both.',
  effort: 4,
};

const TOUCHING_PAIR: Technique = {
  name: 'Touching pair',
  rule: 'Two touching cells that can only hold the same two numbers use both up, even across a wall. A cell that must differ from both holds neither.',
  effort: 5,
};

const HIDDEN_SET: Technique = {
  name: 'Hidden set',
  rule: 'If two numbers have only two places in a region between them, or three have three, no other number goes in those.',
  effort: 5,
};

const TRIPLE: Technique = {
  name: 'Triple',
  rule: 'Three cells that must all differ, and have only three numbers between them, use all three up.',
  effort: 7,
};

const FULL_BLOCK: Technique = {
  name: 'Full block',
  rule: 'The cells of a 2x2 block all differ. If they have only four numbers between them, each of those is in the block.',
  effort: 8,
};

const TWINS: Technique = {
  name: 'Twins',
  rule: "A cell's number must also be in the region beside it. If only one cell there could take it, the two are equal.",
  effort: 7,
};

export function numbersIn(digits: number, conjunction: 'and' | 'or'): string {
  return listed(
    membersOf(digits).map((digit) => digit + 1),
    conjunction,
  );
}

function struckCells({ names, literals }: Deduction): number[] {
  return [...new Set(names.cellsOf(literals))];
}

function describePointing({ layout }: Pointing, deduction: Deduction): Reason {
  const { store, names, site, detail: digit } = deduction;
  const region = layout.regions[site];
  const places = layout.places(store, region, digit);
  const struck = struckCells(deduction);
  const [touch, they] = struck.length > 1 ? ['touch', 'they'] : ['touches', 'it'];
  const reason =
    `the ${digit + 1} of ${regionAt(names, region)} can only go in ${names.cells(places, 'or')}. ` +
    `${names.cells(struck)} ${touch} ${places.length > 2 ? 'all of those' : 'both'}, so ${they} cannot be ${digit + 1}.`;
  return { subject: regionAt(names, region), focus: region, cells: [...places, ...struck], reason };
}

function describeNaked(rule: NakedSet, deduction: Deduction): Reason {
  const { store, names, site, detail, literals } = deduction;
  const { layout } = rule;
  const cells = rule.cellsAt(site, detail);
  const struck = struckCells(deduction);
  const digits = rule.digitsIn(store, cells);
  const inOneRegion = cells.every((cell) => layout.shareRegion(cell, site));
  const allTouch = cells.every((cell) => cells.every((other) => other === cell || layout.touch(cell, other)));
  const bond = inOneRegion ? 'share a region' : allTouch ? 'touch each other' : 'must all differ';
  // Where a struck cell sees only some of them, it matters which can hold its number.
  const narrowed = literals
    .filter((literal) => !cells.every((cell) => layout.see(cell, layout.cellOf(literal >> 1))))
    .map((literal) => layout.digitOf(literal >> 1));
  const places = [...new Set(narrowed)].map(
    (digit) => `the ${digit + 1} in ${names.cells(layout.places(store, cells, digit), 'or')}`,
  );
  const reason =
    `${names.cells(cells)} ${bond} and can only be ${numbersIn(digits, 'or')}, so they hold ` +
    `${cells.length > 2 ? 'all of these' : 'both'}${places.length > 0 ? `, with ${listed(places)}` : ''}. ` +
    `So ${names.facts(literals)}.`;
  return { subject: names.cells(cells), focus: cells, cells: [...cells, ...struck], reason };
}

function describeHidden(
  rule: HiddenSet,
  { store, names, site, detail: digits, literals }: Deduction,
): Reason {
  const region = rule.layout.regions[site];
  const places = rule.placesOf(store, site, digits);
  const reason =
    `in ${regionAt(names, region)}, ${numbersIn(digits, 'and')} can only go in ${names.cells(places)}. ` +
    `They fill those cells, so ${names.facts(literals)}.`;
  return { subject: regionAt(names, region), focus: region, cells: region, reason };
}

function describeTwins(
  { layout }: Twins,
  { store, names, site: cell, detail: twin, literals }: Deduction,
): Reason {
  const region = layout.mates(twin);
  const reason =
    `${names.cell(cell)} is ${numbersIn(layout.candidates(store, cell), 'or')}, and ${regionAt(names, region)} needs that ` +
    `number too, where only ${names.cell(twin)} can take it without touching ${names.cell(cell)}. ` +
    `The two are equal, so ${names.facts(literals)}.`;
  const cells = [cell, ...region];
  return { subject: `${names.cell(cell)} and ${regionAt(names, region)}`, focus: cells, cells, reason };
}

export function touchingEveryPlace(layout: Layout): WordedRule {
  return worded(new Pointing(layout, PATTERN), oneTechnique(POINTING, describePointing));
}

export function pairs(layout: Layout): WordedRule[] {
  return [
    worded(new NakedPair(layout, PATTERN), {
      techniques: [PAIR, TOUCHING_PAIR],
      technique: (_rule, { site, detail }) => (layout.shareRegion(site, detail) ? PAIR : TOUCHING_PAIR),
      describe: describeNaked,
    }),
    worded(new HiddenSet(layout, PATTERN, 2), oneTechnique(HIDDEN_SET, describeHidden)),
  ];
}

export function triples(layout: Layout): WordedRule[] {
  return [
    worded(new NakedTriple(layout, ADVANCED), oneTechnique(TRIPLE, describeNaked)),
    worded(new HiddenSet(layout, ADVANCED, 3), oneTechnique({ ...HIDDEN_SET, effort: 8 }, describeHidden)),
  ];
}

export function fullBlocks(layout: Layout): WordedRule {
  return worded(new NakedBlock(layout, ADVANCED), oneTechnique(FULL_BLOCK, describeNaked));
}

export function twins(layout: Layout): WordedRule {
  return worded(new Twins(layout, ADVANCED), oneTechnique(TWINS, describeTwins));
}
