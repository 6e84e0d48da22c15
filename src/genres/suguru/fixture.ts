import { expect } from 'vitest';
import type { Fixture } from '../../../test/support/fixtures.ts';
import { cellsWhere, expectWithin, someWalls } from '../../../test/support/random-grids.ts';
import { gridOf } from '../../geometry/grid.ts';
import { regionsOf, wallsBetween } from '../../geometry/regions.ts';
import { holesField, regionsAroundHoles } from '../../puzzle/holes.ts';
import type { Answer, CellValue } from '../../puzzle/puzzle.ts';

/** A digit or a dot for each cell, with a space between rows. */
function written(rows: string, ...more: CellValue[]) {
  const values = [...rows.replaceAll(' ', '').matchAll(/\d/g)].map((match) => ({
    cell: match.index,
    value: Number(match[0]),
  }));
  return (): Answer => ({ shaded: [], lines: [], values: [...values, ...more] });
}

/** Every way to give each region its numbers. */
function* numberings(
  [cells, ...others]: number[][],
  left = cells?.map((_, at) => at + 1),
): Generator<CellValue[]> {
  if (!cells) yield [];
  else if (cells.length === 0) yield* numberings(others);
  else {
    for (const value of left) {
      const unused = left.filter((other) => other !== value);
      for (const rest of numberings([cells.slice(1), ...others], unused))
        yield [{ cell: cells[0], value }, ...rest];
    }
  }
}

const orders = (size: number): number => (size < 2 ? 1 : size * orders(size - 1));

export const fixture: Fixture = {
  smallSizes: [
    [1, 5],
    [2, 3],
    [4, 2],
    [2, 4],
    [3, 3],
    [3, 3],
  ],
  randomFields(grid, random) {
    const holes = cellsWhere(grid, () => random.chance(3));
    const isSmall = grid.cellCount < 10;
    let regions: number[][];
    let walls: number[];
    do {
      const { regionOf } = regionsOf(grid, someWalls(grid, random, isSmall ? 4 : 6));
      walls = wallsBetween(
        grid,
        Array.from(regionOf, (region, cell) => (holes.includes(cell) ? -1 : region)),
      );
      regions = regionsOf(grid, walls).cells;
    } while (isSmall && regions.reduce((count, { length }) => count * orders(length), 1) > 3000);
    const clues = cellsWhere(grid, (cell) => !holes.includes(cell) && random.chance(12)).map((cell) => ({
      cell,
      value: random.chance(10) ? null : 1 + random.below(4),
    }));
    return { clues, walls, ...holesField(holes) };
  },
  *candidates(puzzle) {
    for (const values of numberings(regionsAroundHoles(puzzle)))
      yield { shaded: [], lines: [], values: values.toSorted((a, b) => a.cell - b.cell) };
  },
  boards: [
    ['suguru/3/2/a013i2', written('131 242'), []],
    ['suguru/3/2/a013i2', written('131 2.2'), ['cell-empty B2']],
    ['suguru/3/2/a013i2', written('132 241'), ['given-changed C2']],
    ['suguru/3/1/0i', written('121'), ['region-repeat A1 C1']],
    ['suguru/3/2/a0l', written('123 341'), ['number-too-large C1']],
    ['suguru/3/2/a0l', written('321 412'), ['equal-touch B1 C2', 'equal-touch C1 B2']],
    ['suguru/3/1/0i8', written('1.1'), []],
    [
      'suguru/3/1/0i',
      written('123', { cell: 0, value: 2 }),
      ['cell-overfull A1', 'region-repeat A1 B1', 'equal-touch A1 B1'],
    ],
  ],
  expectLook({ puzzle, options }) {
    const sizes = regionsAroundHoles(puzzle).map(({ length }) => length);
    expect(Math.max(...sizes)).toBe(Number(options.regionSize));
    expectWithin(gridOf(puzzle).cellCount / sizes.length, 4.2, 7);
    expectWithin(sizes.filter((size) => size === 1).length, 0, 3);
    expectWithin(puzzle.clues.length, 12, 56);
  },
  techniqueLinks: [
    'suguru/5/5/8mai1eo61i52h2h3m12j',
    'suguru/5/5/4gl14vgeg3g5g1n2k5h41',
    'suguru/5/5/4aho0cidg7g7316h13h2h23g56j',
    'suguru/6/6/aav5d105db0e41g1g12m2i2g5h35j13217h',
    'suguru/6/6/4dcb754hmohs75g35m6h5g7g4i2p23',
    'suguru/6/6/4aiaj06crh5th2g2g5g4g45l1i45j711h4g3',
    'suguru/6/6/4aaera6cp1b2g2h1434h3n1h5l2i2h',
    'suguru/6/6/kmaq5426s1s1h15h5i3l24k3k62154g',
    'suguru/8/8/92bb99aahqj075j9gsoct8pg3k14n5k4g4l52n5g3h5l3i5g1i2',
  ],
};
