import { counted, listOf } from '../../base/wording.ts';
import type { Voice } from '../../deduce/voice.ts';
import type { Occasion, Technique, Teller, Wording } from '../../deduce/wording.ts';
import { NONE } from '../../grid/grid.ts';
import { Blocks } from '../../rules/blocks.ts';
import { NeighbourShapes, STRANDED } from '../../rules/tetromino/neighbour-shapes.ts';
import { type Placement, SHAPE_LETTERS } from '../../rules/tetromino/placements.ts';
import { FILLS_BLOCK, FITS, type Rooms, TOUCHES_TWIN } from '../../rules/tetromino/rooms.ts';
import { SharedCells } from '../../rules/tetromino/shared-cells.ts';
import { connectedWording } from '../words/connected.ts';

const NO_BLOCK: Technique = {
  name: 'No 2x2 block',
  rule: 'No 2x2 block is all shaded, so when three of its cells are, the fourth is unshaded.',
  effort: 1,
};
const ONLY_FIT: Technique = {
  name: 'Only fit',
  rule: 'When a shape fits a region in just one way, its cells are shaded and the rest are not.',
  effort: 1,
};
const SHARED_CELLS: Technique = {
  name: 'Shared cells',
  rule: 'Try every way to fit a shape in a region. A cell that all of them cover is shaded, and one that none covers is unshaded.',
  effort: 2,
};
const FORBIDDEN_FITS: Technique = {
  name: 'Forbidden fits',
  rule: 'Leave out the fits that would fill a 2x2 block or touch a finished shape of their own kind, and compare the rest.',
  effort: 3,
};
const NEIGHBOURS: Technique = {
  name: 'Room for the neighbours',
  rule: 'Leave out the fits that would leave a neighbouring region no fit, or could touch no other shape, and compare the rest.',
  effort: 5,
};

/** More fits than this are counted and not spelt out. */
const MOST_FITS_NAMED = 3;

const letter = ({ shape }: Placement): string => SHAPE_LETTERS[shape];
const aShape = (fit: Placement): string => `${letter(fit) === 'T' ? 'a' : 'an'} ${letter(fit)}`;
const named = (voice: Voice, fit: Placement): string => `${aShape(fit)} on ${voice.cells(fit.cells)}`;
const regionAt = (voice: Voice, { rooms }: Rooms, room: number): string =>
  `the region at ${voice.cell(rooms[room].cells[0])}`;

/** Each fit to keep in mind makes a technique a little harder. */
const withFits = (technique: Technique, fits: number): Technique => ({
  ...technique,
  effort: technique.effort + Math.log2(Math.max(1, fits)) / 2,
});

/** Whether the result needs this fit to be ruled out. */
function standsInTheWay({ cells }: Placement, literals: readonly number[]): boolean {
  return (
    literals.length === 0 ||
    literals.some((literal) => cells.includes(literal >> 1) === ((literal & 1) === 1))
  );
}

function sortFits(
  rooms: Rooms,
  { store, site, literals }: Occasion,
): Record<'live' | 'filling' | 'twinned', Placement[]> {
  const shaded = rooms.shadedCount(store.value, site);
  rooms.refresh();
  const judged = (verdict: number): Placement[] =>
    rooms.rooms[site].placements.filter((fit) => rooms.judge(store.value, fit, shaded) === verdict);
  const inTheWay = (verdict: number): Placement[] =>
    judged(verdict).filter((fit) => standsInTheWay(fit, literals));
  return { live: judged(FITS), filling: inTheWay(FILLS_BLOCK), twinned: inTheWay(TOUCHES_TWIN) };
}

/** What the fits that are left have in common. */
function conclusion({ voice, literals }: Occasion, live: readonly Placement[], some: string): string {
  if (live.length === 0) return `No ${some}fit is left.`;
  if (live.length === 1)
    return `The only ${some}fit is ${named(voice, live[0])}, so ${voice.facts(literals)}.`;
  const covered = voice.cellsOf(literals.filter((literal) => (literal & 1) === 0));
  const missed = voice.cellsOf(literals.filter((literal) => literal & 1));
  const two = live.length === 2;
  const shared = [
    ...(covered.length > 0 ? [`${two ? 'both' : 'all'} cover ${voice.cells(covered)}`] : []),
    ...(missed.length > 0
      ? [`${two ? 'neither' : 'none'} covers ${voice.cells(missed).replace(/ and /, ' or ')}`]
      : []),
  ];
  return `Of the ${live.length} ${some}fits, ${listOf(shared)}, so ${voice.facts(literals)}.`;
}

const sharedCells: Teller<SharedCells> = {
  tells: SharedCells,
  technique({ rooms }, occasion) {
    const { live, filling, twinned } = sortFits(rooms, occasion);
    const forbidden = filling.length + twinned.length;
    if (forbidden > 0) return withFits(FORBIDDEN_FITS, live.length + forbidden);
    return live.length > 1 ? withFits(SHARED_CELLS, live.length) : ONLY_FIT;
  },
  tell({ rooms }, occasion) {
    const { store, voice, site } = occasion;
    const { live, filling, twinned } = sortFits(rooms, occasion);
    const { cells } = rooms.rooms[site];
    const subject = regionAt(voice, rooms, site);
    const twins = [...new Set(twinned.flatMap((fit) => rooms.twin(store.value, fit) ?? []))];
    const blocks = filling.flatMap((fit) =>
      fit.blocks.slice(rooms.filledBlock(store.value, fit)).slice(0, 3),
    );
    const bans = [
      ...(filling.length > 0 ? [`fill a 2x2 block with ${voice.cells(blocks)}`] : []),
      ...twins.map((twin) => `be a second ${letter(twin)} touching the one at ${voice.cell(twin.cells[0])}`),
    ];
    const shaded = cells.filter((cell) => store.value[cell] > 0);
    const unshaded = cells.filter((cell) => store.value[cell] < 0);
    const duties = [
      ...(shaded.length > 0 ? [`cover ${voice.cells(shaded)}`] : []),
      ...(unshaded.length > 0
        ? [`avoid ${unshaded.length > 4 ? 'the unshaded cells' : voice.cells(unshaded)}`]
        : []),
    ];
    const terms = [
      ...(duties.length > 0 ? [`must ${listOf(duties)}`] : []),
      ...(bans.length > 0 ? [`may not ${listOf(bans, 'or')}`] : []),
    ];
    const opening =
      terms.length > 0
        ? `the shape in ${subject} ${terms.join(', and ')}.`
        : `${subject} needs an L, I, T or S.`;
    const reason = `${opening} ${conclusion(occasion, live, live.length > 0 ? 'possible ' : '')}`;
    return {
      subject,
      focus: cells,
      cells: [...cells, ...blocks, ...twins.flatMap((twin) => twin.cells)],
      reason,
    };
  },
};

/** The fits that a comparison keeps, and by obstacle those that it must rule out. */
function compareFits(
  rule: NeighbourShapes,
  occasion: Occasion,
): { kept: Placement[]; ruledOut: Map<number, Placement[]> } {
  const kept: Placement[] = [];
  const ruledOut = new Map<number, Placement[]>();
  const { live } = sortFits(rule.rooms, occasion);
  rule.refresh();
  for (const fit of live) {
    const obstacle = rule.obstacle(occasion.store.value, fit);
    if (obstacle === NONE) kept.push(fit);
    else if (standsInTheWay(fit, occasion.literals))
      ruledOut.set(obstacle, [...(ruledOut.get(obstacle) ?? []), fit]);
  }
  return { kept, ruledOut };
}

const neighbourShapes: Teller<NeighbourShapes> = {
  tells: NeighbourShapes,
  technique: (rule, occasion) => {
    const ruledOut = [...compareFits(rule, occasion).ruledOut.values()].flat();
    return { ...NEIGHBOURS, effort: NEIGHBOURS.effort + Math.min(ruledOut.length, 6) - 1 };
  },
  tell(rule, occasion) {
    const { voice, site } = occasion;
    const { rooms } = rule;
    const { kept, ruledOut } = compareFits(rule, occasion);
    const subject = regionAt(voice, rooms, site);
    const objections = [...ruledOut].map(([obstacle, fits]) => {
      const which =
        fits.length > MOST_FITS_NAMED
          ? `${counted(fits.length, 'fit')}, such as ${named(voice, fits[0])},`
          : fits.map((fit) => named(voice, fit)).join(', or ') + (fits.length > 1 ? ',' : '');
      if (obstacle === STRANDED) return `${which} could touch no other shape`;
      return `${which} would leave no fit for ${regionAt(voice, rooms, obstacle)}, where each would be the same shape touching it or would fill a 2x2 block`;
    });
    const neighbours = [...ruledOut.keys()].flatMap((room) =>
      room === STRANDED ? [] : rooms.rooms[room].cells,
    );
    const { cells } = rooms.rooms[site];
    const reason = `in ${subject}, ${objections.join('; ')}. ${conclusion(occasion, kept, 'remaining ')}`;
    return {
      subject: `${subject} and its neighbours`,
      focus: cells,
      cells: [...cells, ...neighbours],
      reason,
    };
  },
};

const noBlock: Teller<Blocks> = {
  tells: Blocks,
  technique: () => NO_BLOCK,
  tell(rule, { voice, site, literals, broken }) {
    const cells = rule.cellsOf(site);
    const shaded = voice.cells(cells.filter((cell) => cell !== literals[0] >> 1));
    const reason = broken
      ? `${voice.cells(cells)} fill a 2x2 block, which is not allowed.`
      : `${shaded} are shaded, and no 2x2 block may be full, so ${voice.facts(literals)}.`;
    return {
      subject: `the 2x2 block from ${voice.cell(site)} to ${voice.cell(cells[3])}`,
      focus: cells,
      cells,
      reason,
    };
  },
};

const connected = connectedWording('All shaded cells are connected.');

export const wording: Wording = {
  techniques: [NO_BLOCK, ONLY_FIT, SHARED_CELLS, FORBIDDEN_FITS, ...connected.techniques, NEIGHBOURS],
  tellers: [noBlock, sharedCells, neighbourShapes, ...connected.tellers],
};
