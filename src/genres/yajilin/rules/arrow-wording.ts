import { counted } from '../../../base/wording.ts';
import {
  type Deduction,
  type Technique,
  type Wording,
  type WordedRule,
  worded,
} from '../../../deduce/wording.ts';
import { NO, OPEN, YES } from '../../../engine/literal.ts';
import { DIRECTIONS, NONE } from '../../../geometry/grid.ts';
import { ArrowCount, COMPLETE, NO_ROOM, roomIn, TOO_MANY } from './arrow-count.ts';
import { ArrowSpacing } from './arrow-spacing.ts';
import type { Arrows } from './arrows.ts';
import type { Track } from '../../../rules/loop/track.ts';

const ARROW_DONE: Technique = {
  name: 'Arrow complete',
  rule: 'When an arrow has all its shaded cells, the other cells that it points at are on the loop.',
  effort: 1.5,
  obvious: true,
};
const PACKED_ARROW: Technique = {
  name: 'Packed arrow',
  rule: 'Shaded cells never touch, so an arrow with only just enough room has fixed places for them.',
  effort: 2.5,
};
const ARROWS_IN_LINE: Technique = {
  name: 'Arrows in line',
  rule: 'When two arrows in a line point the same way, their difference counts the shaded cells between them.',
  effort: 4,
};
const NARROW_LANE: Technique = {
  name: 'Narrow lane',
  rule: 'A cell that the loop cannot cross sideways, as along the edge, cannot lie between two shaded cells. That leaves an arrow less room.',
  effort: 5,
};

function arrowAt({ count, direction }: Arrows, { names }: Deduction, cell: number): string {
  return `the ${count[cell]} in ${names.cell(cell)}, pointing ${DIRECTIONS[direction[cell]]}`;
}

const COUNT_WORDING: Wording<ArrowCount> = {
  techniques: [ARROW_DONE, PACKED_ARROW],
  technique: (_rule, { detail }) => (detail === TOO_MANY || detail === COMPLETE ? ARROW_DONE : PACKED_ARROW),
  describe({ arrows }, deduction) {
    const { store, names, site, detail, literals } = deduction;
    const ray = names.grid.ray(site, arrows.direction[site]);
    const shaded = ray.filter((cell) => store.value[cell] === YES);
    const open = ray.filter((cell) => store.value[cell] === OPEN);
    const missing = arrows.count[site] - shaded.length;
    const result = names.facts(literals);
    const needs = `needs ${counted(missing, shaded.length > 0 ? 'more shaded cell' : 'shaded cell')}`;
    let predicate: string;
    if (detail === TOO_MANY) {
      predicate = `has ${counted(shaded.length, 'shaded cell')} (${names.cells(shaded)}), which is too many.`;
    } else if (detail === NO_ROOM) {
      const room = roomIn(ray.map((cell) => store.value[cell])) - shaded.length;
      predicate =
        open.length === 0
          ? `${needs}, and no cell that it points at can still be shaded.`
          : `${needs}, and since shaded cells never touch, there is room for ${room === 0 ? 'none' : `only ${room}`} in ${names.cells(open)}.`;
    } else if (detail === COMPLETE) {
      const has =
        shaded.length > 0
          ? `already has ${names.cells(shaded)} shaded and allows no more`
          : 'allows no shaded cell that way';
      predicate = `${has}, so ${result}.`;
    } else if (open.length === missing) {
      predicate = `${needs} and has just ${counted(missing, 'open cell')} that way, so ${result}.`;
    } else {
      predicate = `${needs} among ${names.cells(open)}. Shaded cells never touch, so there is room only if ${result}.`;
    }
    const subject = arrowAt(arrows, deduction, site);
    return { subject, focus: [site], cells: [site, ...ray], reason: `${subject}, ${predicate}` };
  },
};

export function arrowsCountShaded(arrows: Arrows): WordedRule {
  return worded(new ArrowCount(arrows), COUNT_WORDING);
}

function narrowCells(rule: ArrowSpacing, { store, site }: Deduction): number[] {
  const wanted = rule.measure(store.value, site);
  const cells = [...rule.cells.subarray(0, rule.length)];
  const values = cells.map((cell) => store.value[cell]);
  const decidedAnyway = values.filter((value) => value === YES).length >= wanted || roomIn(values) < wanted;
  return decidedAnyway ? [] : cells.filter((_, index) => rule.mattersAsNarrow(store.value, index));
}

const SPACING_WORDING: Wording<ArrowSpacing> = {
  techniques: [ARROWS_IN_LINE, NARROW_LANE],
  technique: (rule, deduction) =>
    narrowCells(rule, deduction).length > 0 || rule.partner === NONE ? NARROW_LANE : ARROWS_IN_LINE,
  describe(rule, deduction) {
    const { store, names, site, literals } = deduction;
    const narrow = narrowCells(rule, deduction);
    const wanted = rule.measure(store.value, site);
    const { arrows, partner } = rule;
    const cells = [...rule.cells.subarray(0, rule.length)];
    const shaded = cells.filter((cell) => store.value[cell] === YES);
    const subject = arrowAt(arrows, deduction, site);
    const amount = wanted === 0 ? 'no shaded cell' : counted(wanted, 'shaded cell');
    const sentences = [
      partner === NONE
        ? `${subject}, needs ${amount} among ${names.cells(cells.filter((cell) => store.value[cell] !== NO))}.`
        : `the ${arrows.count[site]} in ${names.cell(site)} and the ${arrows.count[partner]} in ${names.cell(partner)} both point ${DIRECTIONS[arrows.direction[site]]}, so the cells between them hold the difference: ${amount}.`,
    ];
    if (shaded.length > 0) sentences.push(`${names.cellsAre(shaded, 'shaded already')}.`);
    if (narrow.length > 0) {
      const [across, line] =
        arrows.direction[site] & 1 ? ['from top to bottom', 'row'] : ['from side to side', 'column'];
      const them = narrow.length > 1 ? 'none of those cells can' : 'that cell cannot';
      sentences.push(
        `The loop cannot cross ${names.cells(narrow, 'or')} ${across}, so ${them} lie between two shaded cells of this ${line}: it would be a dead end.`,
      );
    }
    if (shaded.length === wanted) sentences.push(`So ${names.facts(literals)}.`);
    else sentences.push(`There is room for ${wanted} only if ${names.facts(literals)}.`);
    const focus = partner === NONE ? [site] : [site, partner];
    const both = `the arrows in ${names.cells(focus)}`;
    return {
      subject: partner === NONE ? subject : both,
      focus,
      cells: [...focus, ...cells],
      reason: sentences.join(' '),
    };
  },
};

export function arrowsNeedRoom(arrows: Arrows, track: Track): WordedRule {
  return worded(new ArrowSpacing(arrows, track), SPACING_WORDING);
}
