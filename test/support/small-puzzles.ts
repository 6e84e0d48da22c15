import fc from 'fast-check';
import { check } from '../../src/api/check.ts';
import { Partition } from '../../src/generate/partition.ts';
import { Random } from '../../src/generate/random.ts';
import { DIRECTIONS, DOWN, type Grid, gridOf, NONE, RIGHT } from '../../src/grid/grid.ts';
import { type Answer, type GenreName, type Puzzle, puzzleOf } from '../../src/grid/puzzle.ts';
import { wallsBetween } from '../../src/grid/regions.ts';

function cellsWhere(grid: Grid, test: (cell: number) => boolean): number[] {
  return [...Array(grid.cellCount).keys()].filter(test);
}

/** Regions, and now and then a wall that ends inside one. */
function someWalls(grid: Grid, random: Random, regionCells: number): number[] {
  const partition = new Partition(grid);
  const starts = random.shuffle(cellsWhere(grid, () => true));
  for (const cell of starts.slice(0, Math.max(1, Math.floor(grid.cellCount / regionCells))))
    partition.addRegion([cell]);
  partition.fill(random);
  const loose = grid.edgeCount > 0 && random.chance(30) ? [random.below(grid.edgeCount)] : [];
  return [...new Set([...wallsBetween(grid, partition.regionOf), ...loose])].sort((a, b) => a - b);
}

function someNumbers(grid: Grid, random: Random): Partial<Puzzle> {
  const cells = cellsWhere(grid, () => random.chance(14));
  const longest = Math.max(1, grid.width + grid.height - 3);
  return {
    clues: cells.map((cell) => ({ cell, value: random.chance(15) ? null : 2 + random.below(longest) })),
  };
}

const LAYERS: Record<GenreName, (grid: Grid, random: Random) => Partial<Puzzle>> = {
  kurodoko: someNumbers,
  cave: someNumbers,
  lits: (grid, random) => ({ walls: someWalls(grid, random, grid.cellCount > 16 ? 10 : 5) }),
  yajilin: (grid, random) => ({
    clues: cellsWhere(grid, () => random.chance(12)).map((cell) => {
      const way = random.below(4);
      const value = random.below(1 + Math.ceil(grid.ray(cell, way).length / 3));
      return random.chance(20) ? { cell, value: null } : { cell, value, arrow: DIRECTIONS[way] };
    }),
    variants: random.chance(25) ? ['shaded-outside'] : [],
  }),
  aquarium: (grid, random) => {
    const totals = (count: number, length: number) =>
      Array.from({ length: count }, () => (random.chance(60) ? null : random.below(length + 1)));
    return {
      walls: someWalls(grid, random, 2 + random.below(4)),
      rowTotals: totals(grid.height, grid.width),
      columnTotals: totals(grid.width, grid.height),
      variants: random.chance(50) ? ['one-level'] : [],
    };
  },
};

const SHADING_SIZES = [
  [1, 5],
  [2, 4],
  [3, 3],
  [3, 3],
  [5, 2],
  [2, 5],
  [4, 3],
];
const LOOP_SIZES = [
  [1, 3],
  [2, 4],
  [3, 3],
  [4, 4],
  [5, 3],
  [3, 6],
  [4, 4],
  [5, 4],
];

/** Puzzles with few clues and any number of answers: small enough for `allAnswers`, unless a side is given. */
export function smallPuzzles(genre: GenreName, side?: number): fc.Arbitrary<Puzzle> {
  const sizes = side ? [[side, side - 1]] : genre === 'yajilin' ? LOOP_SIZES : SHADING_SIZES;
  return fc.tuple(fc.constantFrom(...sizes), fc.noBias(fc.nat())).map(([[width, height], seed]) => {
    const grid = gridOf({ width, height });
    return puzzleOf(genre, grid, LAYERS[genre](grid, new Random(String(seed))));
  });
}

function* subsets(items: readonly number[]): Generator<number[]> {
  for (let bits = 0; bits < 2 ** items.length; bits++) yield items.filter((_, at) => (bits >> at) & 1);
}

/** Every set of closed loops is the outline of a set of squares between cell centres. */
function* loopCandidates(puzzle: Puzzle, grid: Grid): Generator<Answer> {
  for (const squares of subsets(cellsWhere(grid, (cell) => grid.diagonals[4 * cell + RIGHT] !== NONE))) {
    const lines = new Set<number>();
    for (const cell of squares) {
      for (const edge of [
        grid.edge(cell, RIGHT),
        grid.edge(cell, DOWN),
        grid.edge(cell + 1, DOWN),
        grid.edge(cell + grid.width, RIGHT),
      ]) {
        if (!lines.delete(edge)) lines.add(edge);
      }
    }
    const taken = new Set([...lines].flatMap((edge) => [grid.ends[2 * edge], grid.ends[2 * edge + 1]]));
    if (taken.size !== lines.size) continue;
    for (const { cell } of puzzle.clues) taken.add(cell);
    yield { shaded: cellsWhere(grid, (cell) => !taken.has(cell)), lines: [...lines].sort((a, b) => a - b) };
  }
}

/** Tries every candidate on the plain checker. */
export function allAnswers(puzzle: Puzzle): Answer[] {
  const grid = gridOf(puzzle);
  const free = cellsWhere(grid, (cell) => !puzzle.clues.some((clue) => clue.cell === cell));
  const candidates =
    puzzle.genre === 'yajilin'
      ? [...loopCandidates(puzzle, grid)]
      : [...subsets(free)].map((shaded) => ({ shaded, lines: [] }));
  return candidates.filter((answer) => check(puzzle, answer).length === 0);
}
