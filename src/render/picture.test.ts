import { expect, test } from 'vitest';
import { PencilpressError } from '../base/errors.ts';
import { svgToPng } from '../node/png.ts';
import { COLOURS } from './palette.ts';
import { puzzleToSvg } from './picture.ts';
import { ABOUT } from '../genres/catalogue.ts';

test('an SVG has a title and a description, and refers to nothing outside itself', () => {
  const svg = puzzleToSvg({ ...ABOUT.cave.example, difficulty: 'easy' });
  expect(svg).toMatch(/<title>Cave, \dx\d, easy<\/title>\n<desc>.*Draw one loop.*<\/desc>/);
  expect(svg).not.toMatch(/href|url\(|@import/);
});

test('the answer is shown only when asked for', () => {
  expect(puzzleToSvg(ABOUT.aquarium.example)).not.toContain(COLOURS.water);
  expect(puzzleToSvg(ABOUT.aquarium.example, { answer: true })).toContain(COLOURS.water);
});

test.each(['</svg><script>alert(1)</script>', ']]>&amp;"\'', 'a\0b\u001b\ud800\uffff'])(
  'the title %j stays text',
  (title) => {
    const svg = puzzleToSvg({ ...ABOUT.lits.example, title, code: title });
    const tags = new Set(svg.match(/(?<=<)\w+/g));
    expect([...tags].sort()).toEqual(['desc', 'path', 'svg', 'title']);
    // The PNG writer parses the SVG strictly.
    expect(svgToPng(svg).length).toBeGreaterThan(100);
  },
);

test('an answer that does not fit the grid is refused', () => {
  const document = { puzzle: ABOUT.cave.example.puzzle, answer: { shaded: [999], lines: [] } };
  expect(() => puzzleToSvg(document, { answer: true })).toThrow(PencilpressError);
});

test.each([0, -1, Number.NaN])('a cell size of %d is refused', (cellSize) => {
  expect(() => puzzleToSvg(ABOUT.cave.example, { cellSize })).toThrow('cellSize must be a number above 0');
});
