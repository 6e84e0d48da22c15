import { SMALL_BITS } from '../../base/bits.ts';
import { counted, listed } from '../../base/wording.ts';
import type { Words } from '../../puzzle/layer.ts';
import {
  type Deduction,
  type Technique,
  type Reason,
  given,
  oneTechnique,
  type WordedRule,
  worded,
} from '../../deduce/wording.ts';
import { DIRECTIONS, DOWN, LEFT, RIGHT, UP } from '../../geometry/grid.ts';
import { NEEDS_ALL, OVERSHOOT, REACH, SEES_ENOUGH, SEES_TOO_FEW, SEES_TOO_MANY, Sight } from './sight.ts';
import { SightSums } from './sight-sums.ts';
import type { Views } from './views.ts';
import { UnshadedClues } from './unshaded-clues.ts';

const TOWARDS = ['upwards', 'to the right', 'downwards', 'to the left'];
const WAYS = [UP, RIGHT, DOWN, LEFT];

/** The cells in a view of these four lengths, with the number's own. */
const viewSize = (lengths: ArrayLike<number>): number => WAYS.reduce((total, way) => total + lengths[way], 1);

function reasonFor(
  views: Views,
  { names, site }: Deduction,
  lengths: ArrayLike<number>,
  sentences: (subject: string) => string,
): Reason {
  const subject = `the ${views.numbers[site]} in ${names.cell(site)}`;
  const seen = WAYS.flatMap((way) => views.grid.ray(site, way).slice(0, lengths[way]));
  return { subject, focus: [site], cells: [site, ...seen], reason: sentences(subject) };
}

/** The directions from the number in which something is forced. */
function waysOf({ names, site, literals }: Deduction): number[] {
  const forced = names.cellsOf(literals);
  return WAYS.filter((way) => names.grid.ray(site, way).some((cell) => forced.includes(cell)));
}

function describeReach(views: Views, deduction: Deduction): Reason {
  const { names, site, literals } = deduction;
  const { most } = views;
  const spare = viewSize(most) - views.numbers[site];
  const ways = waysOf(deduction);
  const goals = ways.map((way) => views.cellAt(site, way, most[way] - spare));
  const result = names.facts(literals);
  if (ways.length > 1) {
    const reaches = listed(ways.map((way) => `${most[way] - spare} ${TOWARDS[way]}`));
    const room = `has ${viewSize(most)} cells within its view, counting its own, and can do without only ${spare} of them`;
    return reasonFor(
      views,
      deduction,
      most,
      (it) => `${it} ${room}. So it must see at least ${reaches}: ${result}.`,
    );
  }
  const [way] = ways;
  const others = viewSize(most) - most[way];
  const elsewhere =
    others === 1
      ? 'can see only its own cell in the other directions'
      : `can see at most ${others} cells in the other directions, counting its own`;
  const need =
    literals.length === 1
      ? `see at least ${most[way] - spare} ${TOWARDS[way]}`
      : `reach ${names.cells(goals)}`;
  return reasonFor(views, deduction, most, (it) => `${it} ${elsewhere}, so it must ${need}: ${result}.`);
}

function describeOvershoot(views: Views, deduction: Deduction): Reason {
  const { names, site, literals } = deduction;
  const { least, ifOpened } = views;
  const ways = waysOf(deduction);
  const [first, ...others] = ways.map((way) => ({
    cell: names.cell(views.cellAt(site, way, least[way] + 1)),
    seen: viewSize(least.with(way, ifOpened[way])),
  }));
  const { unshaded } = names.words;
  const likewise = others.map(({ cell, seen }) => `; if ${cell} were, at least ${seen}`).join('');
  return reasonFor(
    views,
    deduction,
    WAYS.map((way) => (ways.includes(way) ? ifOpened : least)[way]),
    (it) =>
      `if ${first.cell} were ${unshaded}, ${it} would see at least ${first.seen} cells${likewise}. That is too many, so ${names.facts(literals)}.`,
  );
}

function describeSight({ views }: Sight, deduction: Deduction): Reason {
  const { store, names, site, detail, literals } = deduction;
  views.measure(store.value, site);
  if (detail >= REACH) return describeReach(views, deduction);
  if (detail >= OVERSHOOT) return describeOvershoot(views, deduction);
  const { least, most } = views;
  const number = views.numbers[site];
  const result = names.facts(literals);
  const enough =
    number === 1 ? 'may see only its own cell' : `already sees ${number} cells, counting its own`;
  const said: Record<number, [Int32Array, string]> = {
    [SEES_TOO_MANY]: [least, `sees at least ${viewSize(least)} cells, which is too many.`],
    [SEES_TOO_FEW]: [most, `can see at most ${counted(viewSize(most), 'cell')}, which is too few.`],
    [SEES_ENOUGH]: [least, `${enough}, so its view ends there: ${result}.`],
    [NEEDS_ALL]: [
      most,
      `has just ${number} cells within its view, counting its own, so it needs them all: ${result}.`,
    ],
  };
  return reasonFor(views, deduction, said[detail][0], (it) => `${it} ${said[detail][1]}`);
}

/** "2", "0 or 2", "1 to 4". */
function spelled(lengths: readonly number[]): string {
  const last = lengths[lengths.length - 1];
  const isRange = lengths.length > 2 && last - lengths[0] === lengths.length - 1;
  return isRange ? `${lengths[0]} to ${last}` : listed(lengths, 'or');
}

function describeSums(rule: SightSums, deduction: Deduction): Reason {
  const { store, names, site, literals } = deduction;
  const { views } = rule;
  rule.weigh(store.value, site);
  const lengthsOf = (bits: Int32Array, way: number): number[] =>
    [...Array(SMALL_BITS).keys()]
      .filter((extra) => (bits[way] >> extra) & 1)
      .map((extra) => views.least[way] + extra);
  const choices = WAYS.map((way) => lengthsOf(rule.endings, way));
  const offers = WAYS.filter((way) => choices[way].join() !== '0').map(
    (way) => `${DIRECTIONS[way]} ${spelled(choices[way])}`,
  );
  const fitting = waysOf(deduction).map((way) => `${spelled(lengthsOf(rule.fitting, way))} ${TOWARDS[way]}`);
  const wanted = views.numbers[site] - 1;
  return reasonFor(
    views,
    deduction,
    choices.map((lengths) => Math.max(...lengths)),
    (it) =>
      `${it} must see ${counted(wanted, 'cell')} besides its own. A view cannot stop just short of an ${names.words.unshaded} cell, which leaves these lengths: ${offers.join('; ')}. They add up to ${wanted} only if it sees ${listed(fitting)}, so ${names.facts(literals)}.`,
  );
}

export function cluesUnshaded({ numbers }: Views): WordedRule {
  return given(new UnshadedClues(numbers));
}

export function numbersCountView(views: Views, { shaded, unshaded }: Words): WordedRule {
  const fullView: Technique = {
    name: 'Full view',
    rule: `When a number already sees enough cells, the next cell in each direction is ${shaded}.`,
    effort: 1.5,
  };
  const allNeeded: Technique = {
    name: 'Every cell needed',
    rule: `When a number has only just enough cells within its view, they are all ${unshaded}.`,
    effort: 2,
  };
  const mustReach: Technique = {
    name: 'Must reach',
    rule: 'When three directions cannot give a number enough cells, the fourth must give the rest.',
    effort: 3,
  };
  const tooFar: Technique = {
    name: 'Too far',
    rule: `A cell is ${shaded} if a number would otherwise see too many cells through it.`,
    effort: 2.5,
  };
  const byDetail: Record<number, Technique> = {
    [SEES_TOO_MANY]: fullView,
    [SEES_TOO_FEW]: allNeeded,
    [SEES_ENOUGH]: fullView,
    [NEEDS_ALL]: allNeeded,
  };
  return worded(new Sight(views), {
    techniques: [fullView, allNeeded, tooFar, mustReach],
    merge: (detail) => (detail >= REACH ? REACH : Math.min(detail, OVERSHOOT)),
    technique: (_rule, { detail }) =>
      detail >= REACH ? mustReach : detail >= OVERSHOOT ? tooFar : byDetail[detail],
    describe: describeSight,
  });
}

export function viewsAddUp(views: Views): WordedRule {
  const addingUp: Technique = {
    name: 'Adding up views',
    rule: 'List how far a number can see in each direction, and keep the lengths that add up to it.',
    effort: 5.5,
  };
  return worded(new SightSums(views), { ...oneTechnique(addingUp, describeSums), merge: () => 0 });
}
