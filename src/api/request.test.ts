import { describe, expect, it } from 'vitest';
import { ABOUT } from '../genres/catalogue.ts';
import { generate } from './generate.ts';
import { kindFor, newerGenerator } from './request.ts';
import { generatorIn, randomSeed } from './seed.ts';

const [first] = ABOUT.cave.offers;
const second = {
  version: 2,
  sides: { least: 6, most: 40 },
  fewestCells: first.fewestCells,
  options: [{ ...first.options[0], values: ['none', 'rotational', 'mirror'] }],
};
const about = { ...ABOUT.cave, offers: [first, second] };

describe('with two generators', () => {
  it.each([
    ['the one that is named', { generator: 1 }, 1],
    ['the one that is named, whatever the seed', { generator: 2, seed: 'june' }, 2],
    ['the newest without a seed', {}, 2],
    ['an older one for what the newest has dropped', { size: 5 }, 1],
    ['the first with a seed of its own', { seed: 'june' }, 1],
    ['the first with a seed that release 1 drew', { seed: 'g2hjkmnpqrst' }, 1],
    ['the second for an option that the first lacks', { seed: 'june', options: { symmetry: 'mirror' } }, 2],
    ['the second for a size that the first lacks', { seed: 'june', size: 35 }, 2],
    ['the one of a drawn seed', { seed: randomSeed(2) }, 2],
    ['the one of a seed that was drawn before the second came', { seed: randomSeed(1) }, 1],
    ["the newest that a later seed's number allows", { seed: randomSeed(3) }, 2],
  ])('a request gets %s', (_, request, version) => {
    expect(kindFor(about, { genre: 'cave', ...request }).version).toBe(version);
  });

  it('holds a request to the limits of its own generator', () => {
    expect(() => kindFor(about, { genre: 'cave', generator: 1, size: 35 })).toThrow('from 5 to 30');
    expect(() => kindFor(about, { genre: 'cave', seed: 'june', size: 45 })).toThrow('from 6 to 40');
    expect(() => kindFor(about, { genre: 'cave', generator: 3 })).toThrow(
      'no generator 3. This release has generator 1 and 2',
    );
  });

  it('mentions the newer one just where a seed of its own kept a request from it', () => {
    const requests = [
      { seed: 'june' },
      {},
      { seed: randomSeed(1) },
      { seed: 'june', generator: 1 },
      { seed: 'june', size: 5 },
    ];
    const newer = requests.map((request) => newerGenerator(about, { genre: 'cave', ...request }));
    expect(newer).toEqual([2, undefined, undefined, undefined, undefined]);
  });
});

it('takes no word for a drawn seed because it begins like one', () => {
  expect(['g2december2026x', `${randomSeed(2)} `, randomSeed(2)].map(generatorIn)).toEqual([
    undefined,
    undefined,
    2,
  ]);
});

it('gives the same puzzle when a drawn seed is given back', () => {
  const made = generate({ genre: 'kurodoko', size: 5, difficulty: 'easy' });
  expect(generate({ genre: 'kurodoko', size: 5, difficulty: 'easy', seed: made.seed })).toEqual(made);
});
