import { expect, test } from 'vitest';
import { readLink } from '../formats/link.ts';
import { check } from './check.ts';

test('a violation says in words what is wrong', () => {
  expect(check(readLink('cave/2/1/1g'), { shaded: [], lines: [] })[0].message).toBe(
    'The 1 in A1 sees 2 cells.',
  );
});
