import { counted, listed } from '../../base/wording.ts';
import type { Occasion, Technique, Teller, Wording } from '../../deduce/wording.ts';
import { valueIn, YES } from '../../engine/literal.ts';
import { NONE } from '../../grid/grid.ts';
import { Parity } from '../../rules/loop/parity.ts';
import type { Track } from '../../rules/loop/track.ts';

/** Larger areas are named by their size and one cell. */
const MOST_CELLS_NAMED = 12;

const EVEN_CROSSINGS: Technique = {
  name: 'In and out',
  rule: 'The loop leaves any area as often as it enters, so it crosses the outline of the area an even number of times.',
  effort: 8,
};
const OUTSIDE_THE_LOOP: Technique = {
  name: 'Shaded cells outside',
  rule: 'In this puzzle all shaded cells lie outside the loop, and each line that you cross takes you in or out.',
  effort: 4,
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
    if (restsOnShading(rule, occasion)) return OUTSIDE_THE_LOOP;
    return { ...EVEN_CROSSINGS, effort: EVEN_CROSSINGS.effort + fenceOf(rule, occasion).length / 3 };
  },
  tell(rule, occasion) {
    const { store, voice, site, literals } = occasion;
    const { cellCount } = voice.grid;
    const fence = fenceOf(rule, occasion);
    const lines = fence.filter((variable) => variable >= cellCount && store.value[variable] === YES);
    const where = lines.length > 0 ? ` (${listed(lines.map((line) => voice.edge(line - cellCount)))})` : '';
    const ends = voice.cellsOf(literals);
    const result = voice.facts(literals);
    if (restsOnShading(rule, occasion)) {
      const crossed = lines.length === 0 ? 'no line' : `${counted(lines.length, 'line')}${where}`;
      const [from = 'the edge of the grid', to = 'the edge of the grid'] = fence
        .filter((variable) => variable < cellCount)
        .map((cell) => `the shaded cell ${voice.cell(cell)}`);
      const reason =
        site < cellCount
          ? `shaded cells lie outside the loop. A walk along the grid lines from ${from} to ${voice.cell(site)} starts outside and crosses ${crossed}, so it ends inside. That cell cannot be shaded: ${result}.`
          : `shaded cells lie outside the loop. A walk along the grid lines from ${from}, between ${voice.cells(ends)}, to ${to} starts and ends outside, so it crosses the loop an even number of times. Elsewhere it crosses ${crossed}, so ${result}.`;
      const cells = [...ends, ...voice.cellsOf(fence.map((variable) => 2 * variable))];
      return {
        subject: `which side of the loop is outside near ${voice.cells(ends)}`,
        focus: ends,
        cells,
        reason,
      };
    }
    const area = fencedArea(rule.track, [site, ...fence], ends);
    const within = ends.find((cell) => area.includes(cell)) ?? ends[0];
    const subject =
      area.length > MOST_CELLS_NAMED
        ? `the area of ${area.length} cells that ends at ${voice.cell(within)}`
        : `the area of ${voice.cells(area)}`;
    const soFar =
      lines.length === 0
        ? 'No line crosses it yet'
        : `So far there ${lines.length === 1 ? 'is' : 'are'} ${counted(lines.length, 'crossing')}${where}`;
    const reason = `the loop leaves ${subject} as often as it enters, so it crosses the outline an even number of times. ${soFar}, and the only open gap is ${voice.edge(site - cellCount)}, so ${result}.`;
    return { subject, focus: area, cells: [...area, ...ends], reason };
  },
};

export const parityWording: Wording = { techniques: [OUTSIDE_THE_LOOP, EVEN_CROSSINGS], tellers: [parity] };
