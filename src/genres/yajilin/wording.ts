import { counted } from '../../base/wording.ts';
import type { Occasion, Technique, Teller, Wording } from '../../deduce/wording.ts';
import { NO, OPEN, YES } from '../../engine/literal.ts';
import { NONE } from '../../grid/grid.ts';
import { LineMarks, PASSED_CELL } from '../../rules/loop/line-marks.ts';
import { EARLY_CLOSE, LEFT_OUT, SingleLoop } from '../../rules/loop/single-loop.ts';
import type { Track } from '../../rules/loop/track.ts';
import { CORNER, DEAD_END, LAST_WAYS, STUCK, TwoWays } from '../../rules/loop/two-ways.ts';
import { apartTeller, NO_TOUCHING } from '../words/apart.ts';
import { arrowWording } from './arrow-wording.ts';
import { parityWording } from './parity-wording.ts';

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

/** The neighbours of a cell to which the edge has one of some values. */
function neighboursBy({ sides, grid }: Track, { store }: Occasion, cell: number, values: number[]): number[] {
  return [0, 1, 2, 3]
    .filter((way) => sides[4 * cell + way] !== NONE && values.includes(store.value[sides[4 * cell + way]]))
    .map((way) => grid.neighbour(cell, way));
}

/** Says why ways are closed, where no clue or shaded cell shows it. Players seldom cross these out. */
function closedWays(track: Track, occasion: Occasion): { cells: number[]; why: string } {
  const { store, voice, site } = occasion;
  const closed = neighboursBy(track, occasion, site, [NO]).filter((cell) => !track.blocked[cell]);
  const hidden = closed.filter((cell) => store.value[cell] !== YES);
  const full = hidden.filter((cell) => neighboursBy(track, occasion, cell, [YES]).length === 2);
  const crossed = hidden.filter((cell) => !full.includes(cell));
  const causes = [
    ...(full.length > 0 ? [`the loop already passes through ${voice.cells(full)}`] : []),
    ...(crossed.length > 0 ? [`the way to ${voice.cells(crossed, 'or')} is ruled out`] : []),
  ];
  return { cells: closed, why: causes.length > 0 ? ` (${causes.join(', and ')})` : '' };
}

function twoWaysReason(track: Track, occasion: Occasion, ways: number[], why: string): string {
  const { voice, site, detail, literals, broken } = occasion;
  const cell = voice.cell(site);
  const result = voice.facts(literals);
  const joined = neighboursBy(track, occasion, site, [YES]);
  const few =
    ways.length === 0
      ? `no way in or out${why}`
      : `only one way in or out, through ${voice.cells(ways)}${why}`;
  if (detail === STUCK) {
    return joined.length > 0
      ? `the line from ${voice.cells(joined)} to ${cell} has no way to go on${why}.`
      : `${cell} is on the loop and has ${few}.`;
  }
  if (detail === LAST_WAYS) {
    return joined.length > 0
      ? `the line from ${voice.cells(joined)} to ${cell} has only one way to go on${why}, so ${result}.`
      : `${cell} is on the loop and can join only ${voice.cells(ways)}${why}, so ${result}.`;
  }
  if (detail === CORNER) {
    return `${cell} can join only ${voice.cells(ways)}${why}. If either were shaded, ${cell} could not be, and would be on the loop with just one way out. So ${result}.`;
  }
  const deadEnd = `${cell} has ${few}, so the loop cannot pass`;
  if (broken)
    return `${deadEnd}. Nor can it be shaded, beside the shaded cell ${voice.cell(literals[0] >> 1)}.`;
  const beside = literals.filter((literal) => literal & 1);
  return `${deadEnd}: ${cell} is shaded.${beside.length > 0 ? ` Shaded cells never touch, so ${voice.facts(beside)}.` : ''}`;
}

const twoWays: Teller<TwoWays> = {
  tells: TwoWays,
  technique: (_rule, { detail }) =>
    detail === DEAD_END ? DEAD_END_CELL : detail === CORNER ? CORNER_CELL : TWO_WAYS,
  tell({ track }, occasion) {
    const { voice, site } = occasion;
    const ways = neighboursBy(track, occasion, site, [OPEN, YES]);
    const closed = closedWays(track, occasion);
    return {
      subject: `the ways out of ${voice.cell(site)}`,
      focus: [site],
      cells: [site, ...ways, ...closed.cells],
      reason: twoWaysReason(track, occasion, ways, closed.why),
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
    const small = `a loop of ${counted(path.size, 'cell')} without ${voice.cell(other)}, which must be on the loop too`;
    let reason = 'no cell is left for a loop.';
    if (detail === LEFT_OUT) {
      reason = `the loop through ${voice.cell(site)} is closed, and there is only one, so it can visit no other cell: ${voice.facts(literals)}.`;
    } else if (detail === EARLY_CLOSE && broken) {
      reason = `${subject} closes ${small}.`;
    } else if (detail === EARLY_CLOSE) {
      reason = `joining ${voice.cells(voice.cellsOf(literals))} would close ${small}. So ${voice.facts(literals)}.`;
    }
    return { subject, focus: [...path], cells: other === NONE ? [...path] : [...path, other], reason };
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
    ...parityWording.techniques,
  ],
  tellers: [apartTeller, twoWays, lineMarks, singleLoop, ...arrowWording.tellers, ...parityWording.tellers],
};
