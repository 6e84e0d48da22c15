import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NO, OPEN, YES } from '../../../engine/literal.ts';
import { Partition } from '../../../generate/partition.ts';
import { Random } from '../../../generate/random.ts';
import { gridOf } from '../../../geometry/grid.ts';
import { placementsOn } from './placements.ts';
import { FITS, Room, Rooms } from './rooms.ts';

const grid = gridOf({ width: 7, height: 6 });

function someRooms(random) {
  const partition = new Partition(grid);
  const starts = random.order(grid.cellCount).slice(0, 2 + random.below(5));
  for (const cell of starts) partition.addRegion([cell]);
  partition.fill(random);
  const rooms = starts
    .map((cell) => partition.reach(cell))
    .map((cells) => new Room(cells, placementsOn(grid).within(cells, partition.regionOf)));
  return new Rooms(grid, partition.regionOf, rooms);
}

/** Each room has all, some or none of a placement shaded, and a few cells unshaded. */
function someMarks({ rooms }, random) {
  const value = Int8Array.from({ length: grid.cellCount }, () => (random.chance(8) ? NO : OPEN));
  for (const { placements } of rooms.filter((room) => room.placements.length > 0)) {
    for (const cell of random.pick(placements).cells.slice(0, random.below(7))) value[cell] = YES;
  }
  return value;
}

it('sifts by bits just the placements that it judges to fit one by one', () => {
  const verdicts = new Set();
  let mostBundles = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = new Random(String(seed));
      const rooms = someRooms(random);
      const value = someMarks(rooms, random);
      rooms.rooms.forEach(({ placements }, room) => {
        const judged = placements.map((each) => rooms.judge(value, each, rooms.shadedCount(value, room)));
        rooms.sift(value, room);
        const bundles = rooms.bundlesIn(room);
        const sifted = bundles.flatMap((bundle) => bundle.placements.map((_, at) => (bundle.live >> at) & 1));
        expect(sifted).toEqual(judged.map((verdict) => Number(verdict === FITS)));
        for (const verdict of judged) verdicts.add(verdict);
        mostBundles = Math.max(mostBundles, bundles.length);
      });
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(verdicts.size).toBe(4);
  expect(mostBundles).toBeGreaterThan(2);
});
