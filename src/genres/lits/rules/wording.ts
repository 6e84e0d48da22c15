import { NO, YES } from '../../../engine/literal.ts';
import {
  type Deduction,
  type Technique,
  type Wording,
  type WordedRule,
  worded,
} from '../../../deduce/wording.ts';
import { NeighbourShapes, STRANDED } from './neighbour-shapes.ts';
import type { Placement } from './placements.ts';
import { FILLS_BLOCK, FITS, type Rooms, TOUCHES_TWIN } from './rooms.ts';
import { SharedCells } from './shared-cells.ts';
import { conclusion, fitName, letterOf, regionName, standsInTheWay } from './fits-wording.ts';

const REGION_DONE: Technique = {
  name: 'Region complete',
  rule: 'A region has just four shaded cells, so once they are found its other cells are unshaded.',
  effort: 1,
  obvious: true,
};
const ONLY_FIT: Technique = {
  name: 'Only fit',
  rule: 'When a shape fits a region in just one way, its cells are shaded and the rest are not.',
  effort: 1,
};
const SHARED_CELLS: Technique = {
  name: 'Shared cells',
  rule: 'Try every fit: every way to place a shape in a region. A cell that all of them cover is shaded, and one that none covers is unshaded.',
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

/** Each fit to keep in mind makes a technique a little harder. */
const withFits = (technique: Technique, fits: number): Technique => ({
  ...technique,
  effort: technique.effort + Math.log2(Math.max(1, fits)) / 2,
});

/** A region's fits, given its marks. The bans are left out unless the result needs one of them. */
function sortFits(
  rooms: Rooms,
  { store, site, literals }: Deduction,
): Record<'live' | 'filling' | 'twinned', Placement[]> {
  const shaded = rooms.shadedCount(store.value, site);
  rooms.refresh();
  const [live, filling, twinned] = [FITS, FILLS_BLOCK, TOUCHES_TWIN].map((verdict) =>
    rooms.rooms[site].placements.filter((fit) => rooms.judge(store.value, fit, shaded) === verdict),
  );
  const banned = [...filling, ...twinned];
  if (banned.some((fit) => standsInTheWay(fit, literals))) return { live, filling, twinned };
  return { live: [...live, ...banned], filling: [], twinned: [] };
}

function isComplete(rooms: Rooms, { store, site, broken }: Deduction): boolean {
  return !broken && rooms.shadedCount(store.value, site) === 4;
}

/** What the region's own marks ask of its shape. */
function dutiesIn(cells: readonly number[], { store, names }: Deduction): string[] {
  const [shaded, unshaded] = [YES, NO].map((state) => cells.filter((cell) => store.value[cell] === state));
  return [
    ...(shaded.length > 0 ? [`cover ${names.cells(shaded)}`] : []),
    ...(unshaded.length > 0
      ? [`avoid ${unshaded.length > 4 ? 'the unshaded cells' : names.cells(unshaded)}`]
      : []),
  ];
}

const SHARED_WORDING: Wording<SharedCells> = {
  techniques: [REGION_DONE, ONLY_FIT, SHARED_CELLS, FORBIDDEN_FITS],
  technique({ rooms }, deduction) {
    if (isComplete(rooms, deduction)) return REGION_DONE;
    const { live, filling, twinned } = sortFits(rooms, deduction);
    const forbidden = [...filling, ...twinned].filter((fit) =>
      standsInTheWay(fit, deduction.literals),
    ).length;
    if (forbidden > 0) return withFits(FORBIDDEN_FITS, live.length + forbidden);
    return live.length > 1 ? withFits(SHARED_CELLS, live.length) : ONLY_FIT;
  },
  describe({ rooms }, deduction) {
    const { store, names, site, literals } = deduction;
    const { cells } = rooms.rooms[site];
    const subject = regionName(rooms, deduction, site);
    const place = { subject, focus: cells, cells };
    const shaded = rooms.shadedCount(store.value, site);
    if (shaded > 4)
      return { ...place, reason: `${subject} has ${shaded} shaded cells, and may have only 4.` };
    if (isComplete(rooms, deduction)) {
      return { ...place, reason: `${subject} already has its 4 shaded cells, so ${names.facts(literals)}.` };
    }
    const { live, filling, twinned } = sortFits(rooms, deduction);
    const twins = [...new Set(twinned.flatMap((fit) => rooms.twin(store.value, fit) ?? []))];
    const blocks = filling
      .flatMap((fit) => fit.blocks.slice(rooms.filledBlock(store.value, fit)).slice(0, 3))
      .filter((cell) => !cells.includes(cell));
    const bans = [
      ...(filling.length > 0 ? [`fill a 2x2 block with ${names.cells(blocks, 'or')}`] : []),
      ...twins.map(
        (twin) =>
          `be a second ${letterOf(twin)} touching the one at ${names.cell(names.grid.nearest(twin.cells, twinned[0].cells[0]))}`,
      ),
    ];
    const duties = dutiesIn(cells, deduction);
    const terms = [
      ...(duties.length > 0 ? [`must ${duties.join(shaded > 1 ? ', and ' : ' and ')}`] : []),
      ...(bans.length > 0 ? [`may not ${bans.join(', or ')}`] : []),
    ];
    const opening =
      terms.length > 0
        ? `the shape in ${subject} ${terms.join('. It ')}.`
        : `${subject} needs an L, I, T or S.`;
    return {
      ...place,
      cells: [...cells, ...blocks, ...twins.flatMap((twin) => twin.cells)],
      reason: `${opening} ${conclusion(deduction, live)}`,
    };
  },
};

export function oneShapeInEachRegion(rooms: Rooms): WordedRule {
  return worded(new SharedCells(rooms), SHARED_WORDING);
}

/** The fits that agree with a comparison's result, and by obstacle those that it must rule out. */
function compareFits(
  rule: NeighbourShapes,
  { store, site, literals }: Deduction,
): { kept: Placement[]; ruledOut: Map<number, Placement[]> } {
  const obstacles = rule.obstacles(store.value, site);
  const ruledOut = new Map<number, Placement[]>();
  for (const [fit, obstacle] of obstacles) {
    if (standsInTheWay(fit, literals)) ruledOut.set(obstacle, [...(ruledOut.get(obstacle) ?? []), fit]);
  }
  return { kept: [...obstacles.keys()].filter((fit) => !standsInTheWay(fit, literals)), ruledOut };
}

const NEIGHBOURS_WORDING: Wording<NeighbourShapes> = {
  techniques: [NEIGHBOURS],
  technique: (rule, deduction) => {
    const ruledOut = [...compareFits(rule, deduction).ruledOut.values()].flat();
    return { ...NEIGHBOURS, effort: NEIGHBOURS.effort + Math.min(ruledOut.length, 6) - 1 };
  },
  describe(rule, deduction) {
    const { names, site } = deduction;
    const { rooms } = rule;
    const { kept, ruledOut } = compareFits(rule, deduction);
    const subject = regionName(rooms, deduction, site);
    const objections = [...ruledOut].map(([obstacle, fits]) => {
      const which =
        fits.length > MOST_FITS_NAMED
          ? `${fits.length} fits, such as ${fitName(names, fits[0])},`
          : fits.map((fit) => fitName(names, fit)).join(', or ') + (fits.length > 1 ? ',' : '');
      if (obstacle === STRANDED) return `${which} could touch no other shape, though all must be connected.`;
      return `${which} would leave no fit for ${regionName(rooms, deduction, obstacle)}: each would make two like shapes touch, or fill a 2x2 block.`;
    });
    const neighbours = [...ruledOut.keys()].flatMap((room) =>
      room === STRANDED ? [] : rooms.rooms[room].cells,
    );
    const { cells } = rooms.rooms[site];
    return {
      subject: `${subject} and its neighbours`,
      focus: cells,
      cells: [...cells, ...neighbours],
      reason: `in ${subject}, ${objections.join(' Also, ')} ${conclusion(deduction, kept, 'other ')}`,
    };
  },
};

export function neighboursNeedRoom(rooms: Rooms): WordedRule {
  return worded(new NeighbourShapes(rooms), NEIGHBOURS_WORDING);
}
