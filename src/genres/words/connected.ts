import type { Occasion, Technique, Teller, Telling, Wording } from '../../deduce/wording.ts';
import { YES } from '../../engine/literal.ts';
import { NONE } from '../../grid/grid.ts';
import { Bottleneck } from '../../rules/connected/bottleneck.ts';
import type { Enclosure, Network } from '../../rules/connected/network.ts';
import { Reach } from '../../rules/connected/reach.ts';
import { WayOut } from '../../rules/connected/way-out.ts';

/** Larger groups are named by one of their cells. */
const MOST_CELLS_NAMED = 4;

function stateOf({ member }: Network, { voice }: Occasion): string {
  return member === YES ? voice.words.shaded : voice.words.unshaded;
}

/** A member on each side of a cut, close to a cell; the far one is `NONE` where the border is the goal. */
function membersAround(
  network: Network,
  occasion: Occasion,
  { cells }: Enclosure,
  cell: number,
): [number, number] {
  const { value } = occasion.store;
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

function tellWayOut({ network }: WayOut, occasion: Occasion): Telling {
  const { store, voice, site, literals } = occasion;
  const exit = literals[0] >> 1;
  const { cells } = network.enclosure(store, site, exit);
  const state = stateOf(network, occasion);
  const subject =
    cells.length <= MOST_CELLS_NAMED
      ? `the ${state} cell${cells.length > 1 ? 's' : ''} ${voice.cells(cells)}`
      : `the group of ${state} cells at ${voice.cell(network.grid.nearest(cells, exit))}`;
  const goal = network.toBorder ? 'reach the edge of the grid' : `join the other ${state} cells`;
  const reason = `${subject} must ${goal}, and the only way out is ${voice.cell(exit)}, so that cell is ${state}.`;
  return { subject, focus: cells, cells: [...cells, exit], reason };
}

function tellReach({ network }: Reach, occasion: Occasion): Telling {
  const { store, voice, site, literals, broken } = occasion;
  const enclosure = network.enclosure(store, site, NONE);
  const { cells, wall } = enclosure;
  const state = stateOf(network, occasion);
  const subject = `${voice.cell(site)} and the cells around it`;
  if (!broken) {
    const lost = network.toBorder ? 'the edge of the grid' : `the ${state} cells`;
    const blockers = network.member === YES ? voice.words.unshaded : voice.words.shaded;
    const area = cells.length === 1 ? voice.cell(site) : `the area at ${voice.cell(site)}`;
    const reason = `${blockers} cells wall ${area} off from ${lost}, so it cannot ${cells.length === 1 ? `be ${state}` : `hold any ${state} cell`}: ${voice.facts(literals)}.`;
    return { subject, focus: cells, cells: [...cells, ...wall], reason };
  }
  const newest = wall.reduce((a, b) => (store.horizon[b] > store.horizon[a] ? b : a), wall[0] ?? site);
  const [inner, outer] = membersAround(network, occasion, enclosure, newest);
  const reason =
    outer === NONE
      ? `the ${state} cell ${voice.cell(inner)} is walled in, and cannot reach the edge of the grid.`
      : `the ${state} cells ${voice.cells([inner, outer])} are walled off from each other, though all ${state} cells must be connected.`;
  return { subject, focus: [inner], cells: [inner, ...(outer === NONE ? [] : [outer]), ...wall], reason };
}

function tellBottleneck({ network }: Bottleneck, occasion: Occasion): Telling {
  const { store, voice, site, literals } = occasion;
  const gates = voice.cellsOf(literals);
  const enclosures = gates
    .map((gate) => network.enclosure(store, site, gate))
    .sort((a, b) => a.cells.length - b.cells.length);
  const [inner] = membersAround(network, occasion, enclosures[0], gates[0]);
  const [, outer] = membersAround(network, occasion, enclosures[enclosures.length - 1], gates[0]);
  const state = stateOf(network, occasion);
  const ends = outer === NONE ? [inner] : [inner, outer];
  const need =
    outer === NONE
      ? `the ${state} cell ${voice.cell(inner)} must reach the edge of the grid, and every way there`
      : `the ${state} cells ${voice.cells(ends)} must be connected, and every way between them`;
  return {
    subject:
      outer === NONE
        ? `the ways from ${voice.cell(inner)} to the edge`
        : `the ways between ${voice.cells(ends)}`,
    focus: ends,
    cells: [...ends, ...gates, ...enclosures[0].wall],
    reason: `${need} passes through ${voice.cells(gates)}, so ${gates.length === 1 ? 'that cell is' : 'those cells are'} ${state}.`,
  };
}

/** The techniques of cells that must hang together. `law` states that rule of the genre. */
export function connectedWording(law: string): Wording {
  const pocket: Technique = {
    name: 'Walled off',
    rule: `${law} So an area that is walled off holds none of them.`,
    effort: 1.5,
  };
  const oneWayOut: Technique = {
    name: 'One way out',
    rule: `${law} So a group with one way out must take it.`,
    effort: 2,
  };
  const bottleneck: Technique = {
    name: 'Bottleneck',
    rule: `${law} So a cell that every route must pass is one of them.`,
    effort: 4,
  };
  const tellers: [Teller<WayOut>, Teller<Reach>, Teller<Bottleneck>] = [
    { tells: WayOut, technique: () => oneWayOut, tell: tellWayOut },
    { tells: Reach, technique: () => pocket, tell: tellReach },
    { tells: Bottleneck, technique: () => bottleneck, tell: tellBottleneck },
  ];
  return { techniques: [pocket, oneWayOut, bottleneck], tellers };
}
