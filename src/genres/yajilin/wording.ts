import { counted, listOf } from '../../base/wording.ts';
import type { Occasion, Technique, Teller, Wording } from '../../deduce/wording.ts';
import { NO, valueIn, YES } from '../../engine/literal.ts';
import { NONE } from '../../grid/grid.ts';
import { LineMarks, PASSED_CELL } from '../../rules/loop/line-marks.ts';
import { Parity } from '../../rules/loop/parity.ts';
import { EARLY_CLOSE, LEFT_OUT, SingleLoop } from '../../rules/loop/single-loop.ts';
import type { Track } from '../../rules/loop/track.ts';
import { CORNER, DEAD_END, LAST_WAYS, STUCK, TwoWays } from '../../rules/loop/two-ways.ts';
import { apartTeller, NO_TOUCHING } from '../words/apart.ts';
import { arrowWording } from './arrow-wording.ts';

const TWO_WAYS: Technique = {
  name: 'Two ways out',
  rule: 'The loop enters and leaves each of its cells, so a cell on the loop with only two ways out uses both.',
  effort: 1,
};
const DEAD_END_CELL: Technique = {
  name: 'Dead end',
  rule: 'The loop cannot pass through a cell with fewer than two ways out, so that cell is shaded.',
  effort: 1.5,
};
const CORNER_CELL: Technique = {
  name: 'Corner',
  rule: 'If a cell has only two ways out, neither leads to a shaded cell: that would put the cell on the loop and leave it one way.',
  effort: 3,
};
const ONE_LOOP: Technique = {
  name: 'One loop',
  rule: 'There is only one loop, so it may not close while other cells still need it.',
  effort: 2,
};
const EVEN_CROSSINGS: Technique = {
  name: 'In and out',
  rule: 'The loop leaves any area as often as it enters, so it crosses the outline of the area an even number of times.',
  effort: 8,
};
const SHADED_OUTSIDE: Technique = {
  name: 'Shaded cells outside',
  rule: 'In this puzzle all shaded cells lie outside the loop, and each line that you cross takes you in or out.',
  effort: 4,
};

function waysOut({ sides, grid }: Track, { store, site }: Occasion): number[] {
  const usable = [0, 1, 2, 3].filter(
    (way) => sides[4 * site + way] !== NONE && store.value[sides[4 * site + way]] !== NO,
  );
  return usable.map((way) => grid.neighbour(site, way));
}

const twoWays: Teller<TwoWays> = {
  tells: TwoWays,
  technique: (_rule, { detail }) =>
    detail === DEAD_END ? DEAD_END_CELL : detail === CORNER ? CORNER_CELL : TWO_WAYS,
  tell({ track }, occasion) {
    const { voice, site, detail, literals } = occasion;
    const ways = waysOut(track, occasion);
    const cell = voice.cell(site);
    const result = voice.facts(literals);
    const few =
      ways.length === 0 ? 'no way in or out' : `only one way in or out, through ${voice.cells(ways)}`;
    const neighbours = literals.filter((literal) => literal & 1);
    const beside = neighbours.length > 0 ? ` Shaded cells never touch, so ${voice.facts(neighbours)}.` : '';
    const reasons: Record<number, string> = {
      [STUCK]: `${cell} is on the loop and has ${few}.`,
      [LAST_WAYS]: `${cell} is on the loop and can join only ${voice.cells(ways)}, so ${result}.`,
      [DEAD_END]: `${cell} has ${few}, so the loop cannot pass: ${cell} is shaded.${beside}`,
      [CORNER]: `${cell} can join only ${voice.cells(ways)}. If one of these were shaded, ${cell} would have to be on the loop, with just one way out. So ${result}.`,
    };
    return {
      subject: `the ways out of ${cell}`,
      focus: [site],
      cells: [site, ...ways],
      reason: reasons[detail],
    };
  },
};

/** Bookkeeping is told only when it breaks a rule. */
const lineMarks: Teller<LineMarks> = {
  tells: LineMarks,
  technique: () => TWO_WAYS,
  tell(_rule, { voice, site, detail }) {
    const cell = voice.cell(site);
    const reason =
      detail === PASSED_CELL
        ? `the loop branches at ${cell}.`
        : `the loop runs into the shaded cell ${cell}.`;
    return { subject: cell, focus: [site], cells: [site], reason };
  },
};

const singleLoop: Teller<SingleLoop> = {
  tells: SingleLoop,
  technique: () => ONE_LOOP,
  tell(rule, { store, voice, site, detail, literals, broken }) {
    const path = rule.follow(store.value, site, []);
    const { blocked } = rule.track;
    const others = [...blocked.keys()].filter(
      (cell) => store.value[cell] === NO && !blocked[cell] && !path.has(cell),
    );
    const other = voice.grid.nearest(others, site);
    const subject = `the line through ${voice.cell(site)}`;
    const small = `a loop of ${counted(path.size, 'cell')} that leaves out ${voice.cell(other)}`;
    let reason = 'no cell is left for a loop.';
    if (detail === LEFT_OUT) {
      reason = `the loop through ${voice.cell(site)} is closed, and there is only one, so ${voice.facts(literals)}.`;
    } else if (detail === EARLY_CLOSE && broken) {
      reason = `${subject} closes ${small}.`;
    } else if (detail === EARLY_CLOSE) {
      reason = `joining ${voice.cells(voice.cellsOf(literals))} would close ${small}, so ${voice.facts(literals)}.`;
    }
    return { subject, focus: [...path], cells: other === NONE ? [...path] : [...path, other], reason };
  },
};

/** The cells on the smaller side of a closed fence of edges. */
function fencedArea({ sides, grid }: Track, fence: readonly number[], ends: readonly number[]): number[] {
  const areas = ends.map((start) => {
    const area = new Set([start]);
    for (const cell of area) {
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        if (sides[side] !== NONE && !fence.includes(sides[side])) area.add(grid.neighbours[side]);
      }
    }
    return [...area];
  });
  return areas[0].length <= areas[1].length ? areas[0] : areas[1];
}

function fenceOf(rule: Parity, { store, site, literals }: Occasion): number[] {
  return rule.fence(store.value, site, valueIn(literals[0]));
}

function restsOnShading(rule: Parity, occasion: Occasion): boolean {
  return [occasion.site, ...fenceOf(rule, occasion)].some((variable) => variable < rule.track.grid.cellCount);
}

const parity: Teller<Parity> = {
  tells: Parity,
  technique(rule, occasion) {
    if (restsOnShading(rule, occasion)) return SHADED_OUTSIDE;
    return { ...EVEN_CROSSINGS, effort: EVEN_CROSSINGS.effort + fenceOf(rule, occasion).length / 3 };
  },
  tell(rule, occasion) {
    const { store, voice, site, literals } = occasion;
    const { cellCount } = voice.grid;
    const fence = fenceOf(rule, occasion);
    const lines = fence.filter((variable) => variable >= cellCount && store.value[variable] === YES);
    const where = lines.length > 0 ? ` (${listOf(lines.map((line) => voice.edge(line - cellCount)))})` : '';
    const ends = voice.cellsOf(literals);
    const result = voice.facts(literals);
    if (restsOnShading(rule, occasion)) {
      const crossed = `${counted(lines.length, 'line')}${where}`;
      const reason =
        site < cellCount
          ? `a walk from ${voice.cell(site)} to a place outside the loop crosses ${crossed}, so that cell lies inside the loop and cannot be shaded: ${result}.`
          : `shaded cells lie outside the loop. A walk from outside, between ${voice.cells(ends)} and back outside must cross an even number of lines. It crosses ${crossed} elsewhere, so ${result}.`;
      const cells = [...ends, ...voice.cellsOf(fence.map((variable) => 2 * variable))];
      return { subject: `inside and outside at ${voice.cells(ends)}`, focus: ends, cells, reason };
    }
    const area = fencedArea(rule.track, [site, ...fence], ends);
    const within = ends.find((cell) => area.includes(cell)) ?? ends[0];
    const subject =
      area.length > 12
        ? `the area of ${area.length} cells behind ${voice.cell(within)}`
        : `the area of ${voice.cells(area)}`;
    const sofar =
      lines.length === 0 ? 'It has no crossing yet' : `It has ${counted(lines.length, 'crossing')}${where}`;
    const reason = `the loop leaves ${subject} as often as it enters, so it crosses its outline an even number of times. ${sofar}, and the only other gap is ${voice.edge(site - cellCount)}, so ${result}.`;
    return { subject, focus: area, cells: [...area, ...ends], reason };
  },
};

export const wording: Wording = {
  techniques: [
    NO_TOUCHING,
    TWO_WAYS,
    DEAD_END_CELL,
    ONE_LOOP,
    CORNER_CELL,
    ...arrowWording.techniques,
    EVEN_CROSSINGS,
    SHADED_OUTSIDE,
  ],
  tellers: [apartTeller, twoWays, lineMarks, singleLoop, parity, ...arrowWording.tellers],
};
