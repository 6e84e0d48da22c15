import { type Deduction, type Reason, oneTechnique, type WordedRule, worded } from '../../deduce/wording.ts';
import { YES } from '../../engine/literal.ts';
import { NONE } from '../../geometry/grid.ts';
import { Bottleneck } from './bottleneck.ts';
import type { Enclosure, Network } from './network.ts';
import { Reach } from './reach.ts';
import { WayOut } from './way-out.ts';

/** Larger groups are named by one of their cells. */
const MOST_CELLS_NAMED = 4;

function stateOf({ member }: Network, { names }: Deduction): string {
  return member === YES ? names.words.shaded : names.words.unshaded;
}

/** A member on each side of a cut, close to a cell; the far one is `NONE` where the border is the goal. */
function membersAround(
  network: Network,
  deduction: Deduction,
  { cells }: Enclosure,
  cell: number,
): [number, number] {
  const { value } = deduction.store;
  const within = new Set(cells);
  const members = [...value.keys()].filter((other) => value[other] === network.member);
  const inner = network.grid.nearest(
    members.filter((other) => within.has(other)),
    cell,
  );
  return [
    inner,
    network.toBorder
      ? NONE
      : network.grid.nearest(
          members.filter((other) => !within.has(other)),
          cell,
        ),
  ];
}

function describeWayOut({ network }: WayOut, deduction: Deduction): Reason {
  const { store, names, site, literals } = deduction;
  const exit = literals[0] >> 1;
  const { cells } = network.enclosure(store, site, exit);
  const state = stateOf(network, deduction);
  const subject =
    cells.length <= MOST_CELLS_NAMED
      ? `the ${state} cell${cells.length > 1 ? 's' : ''} ${names.cells(cells)}`
      : `the group of ${state} cells at ${names.cell(network.grid.nearest(cells, exit))}`;
  const goal = network.toBorder ? 'reach the edge of the grid' : `join the other ${state} cells`;
  const reason = `${subject} must ${goal}, and the only way out is ${names.cell(exit)}, so that cell is ${state}.`;
  return { subject, focus: cells, cells: [...cells, exit], reason };
}

function describeReach({ network }: Reach, deduction: Deduction): Reason {
  const { store, names, site, literals, broken } = deduction;
  const enclosure = network.enclosure(store, site, NONE);
  const { cells, wall } = enclosure;
  const state = stateOf(network, deduction);
  const subject = `${names.cell(site)} and the cells around it`;
  if (!broken) {
    const lost = network.toBorder ? 'the edge of the grid' : `the ${state} cells`;
    const blockers = network.member === YES ? names.words.unshaded : names.words.shaded;
    const area = cells.length === 1 ? names.cell(site) : `the area at ${names.cell(site)}`;
    const reason = `${blockers} cells wall ${area} off from ${lost}, so it cannot ${cells.length === 1 ? `be ${state}` : `hold any ${state} cell`}: ${names.facts(literals)}.`;
    return { subject, focus: cells, cells: [...cells, ...wall], reason };
  }
  const newest = wall.reduce((a, b) => (store.horizon[b] > store.horizon[a] ? b : a), wall[0] ?? site);
  const [inner, outer] = membersAround(network, deduction, enclosure, newest);
  const reason =
    outer === NONE
      ? `the ${state} cell ${names.cell(inner)} is walled in, and cannot reach the edge of the grid.`
      : `the ${state} cells ${names.cells([inner, outer])} are walled off from each other, though all ${state} cells must be connected.`;
  return { subject, focus: [inner], cells: [inner, ...(outer === NONE ? [] : [outer]), ...wall], reason };
}

function describeBottleneck({ network }: Bottleneck, deduction: Deduction): Reason {
  const { store, names, site, literals } = deduction;
  const gates = names.cellsOf(literals);
  const enclosures = gates
    .map((gate) => network.enclosure(store, site, gate))
    .sort((a, b) => a.cells.length - b.cells.length);
  const [inner] = membersAround(network, deduction, enclosures[0], gates[0]);
  const [, outer] = membersAround(network, deduction, enclosures[enclosures.length - 1], gates[0]);
  const state = stateOf(network, deduction);
  const ends = outer === NONE ? [inner] : [inner, outer];
  const need =
    outer === NONE
      ? `the ${state} cell ${names.cell(inner)} must reach the edge of the grid, and every way there`
      : `the ${state} cells ${names.cells(ends)} must be connected, and every way between them`;
  return {
    subject:
      outer === NONE
        ? `the ways from ${names.cell(inner)} to the edge`
        : `the ways between ${names.cells(ends)}`,
    focus: ends,
    cells: [...ends, ...gates, ...enclosures[0].wall],
    reason: `${need} passes through ${names.cells(gates)}, so ${gates.length === 1 ? 'that cell is' : 'those cells are'} ${state}.`,
  };
}

/**
 * The cells of each network hang together. `law` states that rule of the genre. The cheap ways to see it come
 * first, for all networks.
 */
export function connected(law: string, ...networks: Network[]): WordedRule[] {
  const wayOut = oneTechnique(
    { name: 'One way out', rule: `${law} So a group with one way out must take it.`, effort: 2 },
    describeWayOut,
  );
  const pocket = oneTechnique(
    { name: 'Walled off', rule: `${law} So an area that is walled off holds none of them.`, effort: 1.5 },
    describeReach,
  );
  const bottleneck = oneTechnique(
    { name: 'Bottleneck', rule: `${law} So a cell that every route must pass is one of them.`, effort: 4 },
    describeBottleneck,
  );
  return [
    ...networks.map((network) => worded(new WayOut(network), wayOut)),
    ...networks.map((network) => worded(new Reach(network), pocket)),
    ...networks.map((network) => worded(new Bottleneck(network), bottleneck)),
  ];
}
