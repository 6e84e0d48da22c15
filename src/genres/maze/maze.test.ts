import { describe, expect, it } from 'vitest';
import { levelsOffered } from '../../generate/offer.ts';
import { edgeBetween } from '../../geometry/tiling.ts';
import { SHAPES, tilingOf } from '../../geometry/tilings.ts';
import {
  explain,
  generate,
  grade,
  hint,
  LEVELS,
  readPuzzle,
  review,
  solve,
  writePuzzle,
} from '../../index.ts';
import { puzzleOf } from '../../puzzle/puzzle.ts';
import { about } from './about.ts';
import { endClues } from './parts.ts';

const [OFFER] = about.offers;
const [, TEXTURES, OUTLINES] = OFFER.options.map(({ values }) => values);

const maze = (request) => generate({ genre: 'maze', seed: 'test', ...request });
const jsonOf = (made) => JSON.parse(writePuzzle(made, 'json'));
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

function exitsOf({ cells, passages }) {
  const exits = Array.from({ length: cells }, () => []);
  for (const [a, b] of passages) {
    exits[a].push(b);
    exits[b].push(a);
  }
  return exits;
}

/** Judges the JSON alone, as another program would. */
function expectTree(made) {
  const json = jsonOf(made);
  const exits = exitsOf(json);
  const reached = new Set([json.start]);
  for (const cell of reached) for (const next of exits[cell]) reached.add(next);
  expect([json.passages.length, reached.size]).toEqual([json.cells - 1, json.cells]);
  const { route } = json;
  expect([route[0], route.at(-1), new Set(route).size]).toEqual([json.start, json.finish, route.length]);
  expect(route.slice(1).every((cell, at) => exits[route[at]].includes(cell))).toBe(true);
}

/** A square maze whose only open edges are along these ways, each a list of cells. */
function carved(side, start, finish, ...ways) {
  const size = { width: side, height: side };
  const tiling = tilingOf(size);
  const open = ways.flatMap((way) => way.slice(1).map((cell, at) => edgeBetween(tiling, way[at], cell)));
  const walls = [...Array(tiling.edgeCount).keys()].filter((edge) => !open.includes(edge));
  return puzzleOf('maze', size, { shape: 'square', clues: endClues(start, finish), walls });
}

describe('a generated maze', () => {
  it.each(SHAPES)('of shape %s is a spanning tree at every level that is offered', (shape) => {
    for (const [at, [width, height]] of [
      [5, 5],
      [7, 8],
      [5, 40],
      [40, 6],
      [13, 10],
      [40, 40],
    ].entries()) {
      const [size, options] = [
        { width, height },
        { shape, texture: TEXTURES[at % 3] },
      ];
      for (const difficulty of levelsOffered(OFFER, size, options)) {
        const made = maze({ size, options, difficulty });
        expectTree(made);
        expect(grade(made.puzzle)).toMatchObject({ difficulty });
      }
    }
  });

  it.each(OUTLINES)('fills the outline %s in one piece', (outline) => {
    for (const size of [5, 7, 9, 10, 23, 40]) {
      const levels = levelsOffered(OFFER, { width: size, height: size }, { shape: 'outline' });
      const made = maze({ size, options: { outline }, difficulty: levels.at(-1) });
      expectTree(made);
      expect(jsonOf(made).cells).toBeGreaterThan(0.35 * size * size);
    }
  });

  it('has a different figure for each outline', () => {
    const holes = OUTLINES.map((outline) => maze({ options: { outline } }).puzzle.holes.join());
    expect(new Set(holes).size).toBe(OUTLINES.length);
  });

  it.each([
    ['winding', 0.08, 0.13],
    ['even', 0.27, 0.31],
    ['bushy', 0.31, 0.36],
  ])('has the dead ends of its texture, %s, at every level', (texture, least, most) => {
    for (const difficulty of LEVELS) {
      const exits = exitsOf(jsonOf(maze({ size: 50, difficulty, options: { texture } })));
      const share = mean(exits.map(({ length }) => Number(length === 1)));
      expect(share).toBeGreaterThan(least);
      expect(share).toBeLessThan(most);
    }
  });

  it.each(TEXTURES)(
    'has more forks and more steps away from the finish at each level, when %s',
    (texture) => {
      const measures = LEVELS.map((difficulty) => {
        const all = Array.from({ length: 12 }, (_, seed) =>
          jsonOf(maze({ size: 20, difficulty, seed: `${seed}`, options: { texture } })),
        );
        const forks = all.map((json) => {
          const exits = exitsOf(json);
          return json.route.filter((cell) => exits[cell].length > 2).length;
        });
        const away = all.map(({ route, finish }) => {
          const far = (cell) =>
            Math.abs((cell % 20) - (finish % 20)) + Math.floor(finish / 20) - Math.floor(cell / 20);
          return route.slice(1).filter((cell, at) => far(cell) > far(route[at])).length;
        });
        return [mean(forks), mean(away)];
      });
      for (const [at, lower] of measures.slice(0, -1).entries())
        for (const [which, value] of lower.entries()) expect(measures[at + 1][which]).toBeGreaterThan(value);
    },
  );

  it.each([...SHAPES.map((shape) => [shape, 12]), ['square', 100]])(
    'of shape %s at %i is read back',
    (shape, size) => {
      const made = maze({ size, options: { shape } });
      const { puzzle, answer, code } = made;
      const { url: _, version: __, ...foreign } = jsonOf(made);
      expect(foreign).not.toHaveProperty('grid');
      expect(readPuzzle(JSON.stringify(foreign)).puzzle).toEqual(puzzle);
      expect(readPuzzle(writePuzzle(made, 'json'))).toMatchObject({ puzzle, answer, code });
      const title = 'A 5x5 & more';
      expect(readPuzzle(writePuzzle({ ...made, title }, 'text', { answer: true }))).toMatchObject({
        puzzle,
        code,
        title,
      });
    },
  );
});

describe('a request', () => {
  it('takes its shape from an outline, and can be given its own options back', () => {
    for (const outline of ['heart', 'star'])
      expect(maze({ options: { outline } }).options.shape).toBe('outline');
    const made = maze({ options: { shape: 'hex' } });
    expect(maze({ options: made.options })).toEqual(made);
  });

  it.each([
    [{ options: { shape: 'hex', outline: 'star' } }, 'needs the shape outline, not hex'],
    [{ size: 41, options: { shape: 'rings' } }, 'sides of up to 40, and not at 41x41'],
    [{ size: 41, options: { outline: 'cat' } }, 'sides of up to 40'],
    [{ size: 101 }, 'from 5 to 100'],
    [{ size: { width: 40, height: 6 }, difficulty: 'hard', options: { shape: 'rings' } }, 'at least 8x8'],
  ])('is refused if it is %j', (request, message) => {
    expect(() => maze(request)).toThrow(message);
  });
});

describe('a maze that was read', () => {
  it('is easy if it is one long corridor', () => {
    const snake = Array.from({ length: 400 }, (_, at) =>
      Math.floor(at / 20) % 2 ? at + 19 - 2 * (at % 20) : at,
    );
    expect(grade(carved(20, 0, 380, snake))).toMatchObject({ difficulty: 'easy', score: 0 });
  });

  it('may have no route, several, or one beside a loop', () => {
    expect(solve(carved(3, 0, 8, [0, 1, 2]))).toEqual({ status: 'none' });
    expect(solve(carved(3, 0, 2, [0, 1, 2], [1, 4, 7, 6, 3, 4])).status).toBe('unique');
    const twice = carved(3, 0, 8, [0, 1, 2, 5, 8], [1, 4, 5]);
    const found = review(twice);
    expect(found).toMatchObject({ status: 'multiple', common: { lines: [0, 11] } });
    expect(found.other).not.toEqual(found.answer);
    expect([grade(twice), explain(twice), hint(twice)]).toEqual(Array(3).fill({ status: 'multiple' }));
  });

  it('has its whole wrong turn pointed out, and a hint from the middle of a corridor', () => {
    const puzzle = carved(3, 0, 8, [0, 1, 2, 5, 8], [1, 4, 3, 6]);
    expect(hint(puzzle, { lines: [0, 2, 7] })).toMatchObject({
      status: 'mistake',
      cells: [1],
      marks: { lines: [2, 7] },
    });
    expect(hint(puzzle, { lines: [0] }).step.reason).toBe(
      'At B1, the way down ends within 3 cells. So go right as far as the finish.',
    );
    expect(hint(puzzle, { lines: [0, 1] }).step).toMatchObject({
      technique: 'Corridor',
      marks: { lines: [8, 11] },
    });
  });

  it.each([
    [{ passages: [[0, 6]] }, '"passages[0]" must be two cells that touch'],
    [{ passages: 'all' }, '"passages" must be a list'],
    [{ cells: 24 }, '"cells" must be 25'],
    [{ start: 25 }, '"start" must be a cell from 0 to 24'],
    [{ start: 20 }, 'one start (S) and one finish (F), in two cells'],
    [{ shape: 'star' }, 'shape must be square'],
    [{ holes: [3] }, 'holes just if'],
    [{ route: [4, 14] }, 'two cells that touch'],
  ])('is refused with %j in its JSON', (change, message) => {
    const json = { ...jsonOf(about.example), url: undefined, ...change };
    expect(() => readPuzzle(JSON.stringify(json))).toThrow(message);
  });
});
