import { expect, it } from 'vitest';
import { kindOf } from '../../../src/api/request.ts';
import { ABOUT, GENRES } from '../../../src/genres/catalogue.ts';
import { firstOrder, orderLike } from './next-order.ts';

it.each(GENRES)('gives a newcomer to $title a small and easy puzzle that is on offer', (about) => {
  const { width, height, difficulty } = kindOf(firstOrder(about));
  expect(difficulty).toBe('easy');
  expect(Math.max(width, height)).toBeLessThanOrEqual(10);
});

it('follows a puzzle that no generator makes as nearly as it can', () => {
  expect(orderLike(ABOUT.kurodoko, { width: 45, height: 4, difficulty: 'beyond' })).toMatchObject({
    size: { width: 30, height: 5 },
    difficulty: 'expert',
  });
});
