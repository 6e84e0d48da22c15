import { counted, listOf } from '../../base/wording.ts';
import type { Words } from '../../deduce/voice.ts';
import type { Occasion, Technique, Teller, Telling, Wording } from '../../deduce/wording.ts';
import {
  NEEDS_ALL,
  OVERSHOOT,
  REACH,
  SEES_ENOUGH,
  SEES_TOO_FEW,
  SEES_TOO_MANY,
  Sight,
} from '../../rules/sight/sight.ts';
import { SightSums } from '../../rules/sight/sight-sums.ts';
import type { Views } from '../../rules/sight/views.ts';

const TOWARDS = ['upwards', 'to the right', 'downwards', 'to the left'];

const sum = (lengths: Int32Array): number => lengths.reduce((total, length) => total + length, 1);

function telling(
  views: Views,
  { voice, site }: Occasion,
  lengths: ArrayLike<number>,
  predicate: (subject: string) => string,
): Telling {
  const subject = `the ${views.numbers[site]} in ${voice.cell(site)}`;
  const seen = [0, 1, 2, 3].flatMap((direction) =>
    views.grid.ray(site, direction).slice(0, lengths[direction]),
  );
  return { subject, focus: [site], cells: [site, ...seen], reason: predicate(subject) };
}

function tellSight({ views }: Sight, occasion: Occasion): Telling {
  const { store, voice, site, detail, literals } = occasion;
  views.measure(store.value, site);
  const { least, most, ifOpened } = views;
  const number = views.numbers[site];
  const result = voice.facts(literals);
  const direction = detail & 3;
  if (detail >= REACH) {
    const others = sum(most) - most[direction];
    const goal = voice.cell(views.cellAt(site, direction, number - others));
    const elsewhere =
      others === 1
        ? 'can see only its own cell in the other directions'
        : `can see at most ${others} cells in the other directions, counting its own`;
    return telling(
      views,
      occasion,
      most.with(direction, number - others),
      (it) => `${it} ${elsewhere}, so it must reach ${goal}: ${result}.`,
    );
  }
  if (detail >= OVERSHOOT) {
    const lengths = least.with(direction, ifOpened[direction]);
    const supposed = `if ${voice.cells(voice.cellsOf(literals))} were ${voice.words.unshaded}`;
    return telling(
      views,
      occasion,
      lengths,
      (it) => `${supposed}, ${it} would see at least ${sum(lengths)} cells. That is too many, so ${result}.`,
    );
  }
  const said: Record<number, [Int32Array, string]> = {
    [SEES_TOO_MANY]: [least, `sees at least ${sum(least)} cells, which is too many.`],
    [SEES_TOO_FEW]: [most, `can see at most ${counted(sum(most), 'cell')}, which is too few.`],
    [SEES_ENOUGH]: [
      least,
      `already sees ${counted(number, 'cell')}, counting its own, so its view ends there: ${result}.`,
    ],
    [NEEDS_ALL]: [
      most,
      `has just ${number} cells within its view, counting its own, so it needs them all: ${result}.`,
    ],
  };
  return telling(views, occasion, said[detail][0], (it) => `${it} ${said[detail][1]}`);
}

function tellSums(rule: SightSums, occasion: Occasion): Telling {
  const { store, voice, site, detail: direction, literals, broken } = occasion;
  const { views } = rule;
  rule.weigh(store.value, site);
  const lengthsOf = (bits: Int32Array, way: number): number[] =>
    [...Array(30).keys()]
      .filter((extra) => (bits[way] >> extra) & 1)
      .map((extra) => views.least[way] + extra);
  const choices = TOWARDS.map((_, way) => lengthsOf(rule.endings, way));
  const spelled = (lengths: number[]): string =>
    lengths.length > 2 && lengths[lengths.length - 1] - lengths[0] === lengths.length - 1
      ? `${lengths[0]} to ${lengths[lengths.length - 1]}`
      : listOf(lengths, 'or');
  const offers = choices.flatMap((lengths, way) =>
    lengths.join() === '0' ? [] : [`${spelled(lengths)} ${TOWARDS[way]}`],
  );
  const wanted = views.numbers[site] - 1;
  const fitting = lengthsOf(rule.fitting, direction);
  const outcome = broken
    ? `No choice adds up to ${wanted}.`
    : `These add up to ${wanted} only with ${spelled(fitting)} ${TOWARDS[direction]}, so ${voice.facts(literals)}.`;
  const options = offers.length > 0 ? offers.join('; ') : 'none';
  return telling(
    views,
    occasion,
    choices.map((lengths) => Math.max(0, ...lengths)),
    (it) =>
      `${it} must see ${counted(wanted, 'cell')} besides its own. A view cannot end just before an ${voice.words.unshaded} cell, so it can see only ${options}. ${outcome}`,
  );
}

/** The techniques of numbers that count the cells in sight. */
export function sightWording({ shaded, unshaded }: Words): Wording {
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
  const addingUp: Technique = {
    name: 'Adding up views',
    rule: 'List how far a number can see in each direction, and keep the lengths that add up to it.',
    effort: 5.5,
  };
  const byDetail = {
    [SEES_TOO_MANY]: fullView,
    [SEES_TOO_FEW]: allNeeded,
    [SEES_ENOUGH]: fullView,
    [NEEDS_ALL]: allNeeded,
  };
  const sight: Teller<Sight> = {
    tells: Sight,
    technique: (_rule, { detail }) =>
      detail >= REACH ? mustReach : detail >= OVERSHOOT ? tooFar : byDetail[detail as keyof typeof byDetail],
    tell: tellSight,
  };
  const sums: Teller<SightSums> = { tells: SightSums, technique: () => addingUp, tell: tellSums };
  return { techniques: [fullView, allNeeded, tooFar, mustReach, addingUp], tellers: [sight, sums] };
}
