import { expect, it } from 'vitest';
import { generate } from '../api/generate.ts';
import { toJson } from './json.ts';
import { fromJson } from './json-reader.ts';

const made = generate({ genre: 'yajilin', size: 6, difficulty: 'easy', seed: 'json' });
const json = toJson(made);

it('reads JSON that a program written for release 1 has edited, whatever its grid and answer say', () => {
  const { url: _url, shaded: _shaded, loop: _loop, ...edited } = { ...json, clues: json.clues.slice(1) };
  const { puzzle, answer, notes } = fromJson(edited);
  expect(puzzle.clues).toEqual(made.puzzle.clues.slice(1));
  expect(answer).toBeUndefined();
  expect(notes).toEqual([expect.stringContaining('"grid" differs')]);
});

it("reads another program's grid where its url is a web page", () => {
  const { puzzle } = fromJson({
    genre: 'yajilin',
    grid: json.grid,
    url: 'https://example.org/puzzles/1.htm',
  });
  expect(puzzle).toEqual(made.puzzle);
});

it.each([
  [{ genre: 'cave', grid: '. 2\n. x' }, 'Cell B2 holds "x"'],
  [{ genre: 'cave', grid: '. 2\n. 3\n.' }, 'Row 3 has 1 cell, not 2'],
  [{ genre: 'cave', grid: '' }, 'block of cells is missing'],
  [{ genre: 'lits', grid: 'a a\nb b' }, 'LITS has "regions:", and not a block without a label'],
  [{ genre: 'aquarium', grid: 'regions:\na a\n\nrows:\n1' }, 'block "columns:" is missing'],
  [
    { genre: 'aquarium', grid: 'regions:\na a\n\nrows:\n1 1\n\ncolumns:\n1 1' },
    'for 2 rows, but the grid has 1',
  ],
  [{ genre: 'cave', grid: '. '.repeat(101) }, 'size limit'],
  [{ grid: '. 2' }, '"genre" must be given'],
  [{ version: 1, genre: 'yajilin', grid: '. .\n. .', answer: ['F7', 'L-'] }, 'loose end'],
])('refuses %j', (object, cause) => {
  expect(() => fromJson(object)).toThrow(cause);
});
