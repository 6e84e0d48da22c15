import {
  type Deduction,
  type Technique,
  type Wording,
  type WordedRule,
  worded,
} from '../../../deduce/wording.ts';
import { NO, OPEN, YES } from '../../../engine/literal.ts';
import { NONE } from '../../../geometry/grid.ts';
import type { Track } from '../../../rules/loop/track.ts';
import { CORNER, DEAD_END, LAST_WAYS, STUCK, TwoWays } from './two-ways.ts';
import { TWO_WAYS } from '../../../rules/loop/wording.ts';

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

/** The neighbours of a cell to which the edge has one of some values. */
function neighboursBy(
  { sides, grid }: Track,
  { store }: Deduction,
  cell: number,
  values: number[],
): number[] {
  return [0, 1, 2, 3]
    .filter((way) => sides[4 * cell + way] !== NONE && values.includes(store.value[sides[4 * cell + way]]))
    .map((way) => grid.neighbour(cell, way));
}

/** Says why ways are closed, where no clue or shaded cell shows it. Players seldom cross these out. */
function closedWays(track: Track, deduction: Deduction): { cells: number[]; why: string } {
  const { store, names, site } = deduction;
  const closed = neighboursBy(track, deduction, site, [NO]).filter((cell) => !track.blocked[cell]);
  const hidden = closed.filter((cell) => store.value[cell] !== YES);
  const full = hidden.filter((cell) => neighboursBy(track, deduction, cell, [YES]).length === 2);
  const crossed = hidden.filter((cell) => !full.includes(cell));
  const causes = [
    ...(full.length > 0 ? [`the loop already passes through ${names.cells(full)}`] : []),
    ...(crossed.length > 0 ? [`the way to ${names.cells(crossed, 'or')} is ruled out`] : []),
  ];
  return { cells: closed, why: causes.length > 0 ? ` (${causes.join(', and ')})` : '' };
}

function twoWaysReason(track: Track, deduction: Deduction, ways: number[], why: string): string {
  const { names, site, detail, literals, broken } = deduction;
  const cell = names.cell(site);
  const result = names.facts(literals);
  const joined = neighboursBy(track, deduction, site, [YES]);
  const few =
    ways.length === 0
      ? `no way in or out${why}`
      : `only one way in or out, through ${names.cells(ways)}${why}`;
  if (detail === STUCK) {
    return joined.length > 0
      ? `the line from ${names.cells(joined)} to ${cell} has no way to go on${why}.`
      : `${cell} is on the loop and has ${few}.`;
  }
  if (detail === LAST_WAYS) {
    return joined.length > 0
      ? `the line from ${names.cells(joined)} to ${cell} has only one way to go on${why}, so ${result}.`
      : `${cell} is on the loop and can join only ${names.cells(ways)}${why}, so ${result}.`;
  }
  if (detail === CORNER) {
    return `${cell} can join only ${names.cells(ways)}${why}. If either were shaded, ${cell} could not be, and would be on the loop with just one way out. So ${result}.`;
  }
  const deadEnd = `${cell} has ${few}, so the loop cannot pass`;
  if (broken)
    return `${deadEnd}. Nor can it be shaded, beside the shaded cell ${names.cell(literals[0] >> 1)}.`;
  const beside = literals.filter((literal) => literal & 1);
  return `${deadEnd}: ${cell} is shaded.${beside.length > 0 ? ` Shaded cells never touch, so ${names.facts(beside)}.` : ''}`;
}

const WORDING: Wording<TwoWays> = {
  techniques: [TWO_WAYS, DEAD_END_CELL, CORNER_CELL],
  technique: (_rule, { detail }) =>
    detail === DEAD_END ? DEAD_END_CELL : detail === CORNER ? CORNER_CELL : TWO_WAYS,
  describe({ track }, deduction) {
    const { names, site } = deduction;
    const ways = neighboursBy(track, deduction, site, [OPEN, YES]);
    const closed = closedWays(track, deduction);
    return {
      subject: `the ways out of ${names.cell(site)}`,
      focus: [site],
      cells: [site, ...ways, ...closed.cells],
      reason: twoWaysReason(track, deduction, ways, closed.why),
    };
  },
};

export function loopVisitsUnshaded(track: Track): WordedRule {
  return worded(new TwoWays(track), WORDING);
}
