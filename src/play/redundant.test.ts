import { expect, it } from 'vitest';
import { review, solve } from '../api/solve.ts';
import { report } from '../cli/report/solve.ts';
import { readLink } from '../formats/link.ts';
import { byRemainder } from './redundant.ts';

const options = { redundant: true, timeout: 10 };

it('says that a clue can become "?" where that is what was tested', () => {
  const puzzle = readLink('yajilin/5/5/k11g11a40b11');
  const result = review(puzzle, options);
  if (result.status !== 'unique') throw new Error(result.status);
  expect(byRemainder(puzzle, result.redundant!)).toEqual([
    ['?', expect.arrayContaining([{ kind: 'cell', cell: 24 }])],
  ]);
  const others = puzzle.clues.filter(({ cell }) => cell !== 24);
  expect(solve({ ...puzzle, clues: [...others, { cell: 24, value: null }] }).status).toBe('unique');
  expect(solve({ ...puzzle, clues: others }).status).not.toBe('unique');
  expect(report.text({ puzzle }, result, options).replaceAll('\n', ' ')).toMatch(/replaced by "\?".*E5/);
});

it('leaves nothing of a plain number or a total', () => {
  const clues = [
    { kind: 'cell', cell: 1 },
    { kind: 'row', row: 0 },
  ] as const;
  expect(byRemainder(readLink('kurodoko/5/4/g6j5n4h7g'), clues)).toEqual([['', clues]]);
});
