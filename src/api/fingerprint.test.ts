import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copies } from '../../test/support/copies.ts';
import { DIRECTIONS, gridOf } from '../geometry/grid.ts';
import { type Puzzle, puzzleOf } from '../puzzle/puzzle.ts';
import { fingerprint } from './fingerprint.ts';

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
        clues: fc.array(clue, { maxLength: 1 }),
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
