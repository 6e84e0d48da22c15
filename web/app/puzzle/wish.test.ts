import { expect, it } from 'vitest';
import { readLink } from '../../../src/formats/link.ts';
import { readWish } from './wish.ts';

const PATH = 'kurodoko/5/4/g6j5n4h7g';

it.each([PATH, `Try https://puzz.link/p?${PATH}.`, ` #set/1/${PATH} `])('opens the puzzle in %j', (text) => {
  expect(readWish(text)).toEqual({ link: { page: 'play', puzzle: readLink(PATH), details: {} } });
});

it('keeps the details of an app link', () => {
  expect(readWish(`https://example.org/#play/1/${PATH}&title=Day+1`).link).toMatchObject({
    details: { title: 'Day 1' },
  });
});

it.each([
  ['https://example.org/puzzles', 'There is no puzzle link'],
  ['https://puzz.link/p?kurodoko/5/4/g6j', /link/],
  ['https://puzz.link/p?nosuch/5/4/g6j', /nosuch/],
])('refuses %j, and does not take it for a seed', (text, why) => {
  expect(() => readWish(text)).toThrow(why);
});

it('trims a seed, and tells a code from one', () => {
  expect(['monday ', ' week/12/25', '  ', 'Reprint code KU1-10x10-M0-7F3A9QX2B49.'].map(readWish)).toEqual([
    { seed: 'monday', isCode: false },
    { seed: 'week/12/25', isCode: false },
    { seed: '', isCode: false },
    { seed: 'Reprint code KU1-10x10-M0-7F3A9QX2B49.', isCode: true },
  ]);
});
