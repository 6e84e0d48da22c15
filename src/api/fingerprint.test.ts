import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, type Direction, gridOf } from '../grid/grid.ts';
import { type Puzzle, puzzleOf } from '../grid/puzzle.ts';
import { fingerprint } from './fingerprint.ts';

function moved(puzzle: Puzzle, to: Puzzle, cellTo: (cell: number) => number, arrows: Direction[]): Puzzle {
  const [from, grid] = [gridOf(puzzle), gridOf(to)];
  const clues = puzzle.clues.map(({ cell, value, arrow }) => ({
    cell: cellTo(cell),
    value,
    arrow: arrow && arrows[DIRECTIONS.indexOf(arrow)],
  }));
  const walls = puzzle.walls.map((edge) => {
    const [first, second] = [cellTo(from.ends[2 * edge]), cellTo(from.ends[2 * edge + 1])];
    return grid.edge(
      first,
      [0, 1, 2, 3].findIndex((way) => grid.neighbour(first, way) === second),
    );
  });
  return { ...to, clues: clues.sort((a, b) => a.cell - b.cell), walls: walls.sort((a, b) => a - b) };
}

function mirrored(puzzle: Puzzle) {
  const { width } = puzzle;
  const to = { ...puzzle, columnTotals: puzzle.columnTotals.toReversed() };
  return moved(puzzle, to, (cell) => cell + width - 1 - 2 * (cell % width), ['up', 'left', 'down', 'right']);
}

function transposed(puzzle: Puzzle) {
  const { width, height, rowTotals, columnTotals } = puzzle;
  const to = { ...puzzle, width: height, height: width, rowTotals: columnTotals, columnTotals: rowTotals };
  const cellTo = (cell: number) => (cell % width) * height + Math.floor(cell / width);
  return moved(puzzle, to, cellTo, ['left', 'down', 'right', 'up']);
}

function copies(puzzle: Puzzle) {
  const all = [puzzle];
  while (all.length < 8) all.push((all.length % 2 ? mirrored : transposed)(all[all.length - 1]));
  return all;
}

const spelled = ({ width, height, clues, walls, rowTotals, columnTotals }: Puzzle) =>
  JSON.stringify([width, height, clues.map(Object.values), walls, rowTotals, columnTotals]);

/** So small and sparse that many of them are copies of each other. */
const tiny = fc
  .tuple(fc.integer({ min: 2, max: 3 }), fc.integer({ min: 2, max: 3 }))
  .chain(([width, height]) => {
    const size = { width, height };
    const totals = (length: number) =>
      fc.array(fc.constantFrom(null, 1), { minLength: length, maxLength: length });
    const clue = fc.record({
      cell: fc.nat(width * height - 1),
      value: fc.constantFrom(null, 0, 1),
      arrow: fc.constantFrom(undefined, ...DIRECTIONS),
    });
    const layers = fc.oneof(
      fc.record({
        clues: fc.array(clue, { maxLength: 1 }).map((clues) => clues.map((each) => ({ ...each }))),
      }),
      fc.record({ walls: fc.subarray([...Array(gridOf(size).edgeCount).keys()], { maxLength: 2 }) }),
      fc.record({ walls: fc.subarray([0, 3]), rowTotals: totals(height), columnTotals: totals(width) }),
    );
    return layers.map((some) => {
      const puzzle = puzzleOf('yajilin', size, some);
      const blank = (length: number) => Array<null>(length).fill(null);
      return puzzle.rowTotals.length > 0
        ? puzzle
        : { ...puzzle, rowTotals: blank(height), columnTotals: blank(width) };
    });
  });

test('fingerprints are equal for turned and mirrored copies, and only for those', () => {
  const firstCopyByPrint = new Map<string, string>();
  for (const puzzle of fc.sample(tiny, { seed: 1, numRuns: 1000 })) {
    const all = copies(puzzle);
    const print = fingerprint(puzzle);
    expect(new Set(all.map(fingerprint))).toEqual(new Set([print]));
    const [firstCopy] = all.map(spelled).sort();
    expect(firstCopyByPrint.get(print) ?? firstCopy).toBe(firstCopy);
    firstCopyByPrint.set(print, firstCopy);
  }
  expect(firstCopyByPrint.size).toBeGreaterThan(100);
});

test('the same clues under other rules are another puzzle', () => {
  const puzzle = puzzleOf('cave', { width: 3, height: 3 }, { clues: [{ cell: 1, value: 2 }] });
  const others: Puzzle[] = [
    { ...puzzle, genre: 'kurodoko' },
    { ...puzzle, variants: ['extra'] },
  ];
  expect(others.map(fingerprint)).not.toContain(fingerprint(puzzle));
});
