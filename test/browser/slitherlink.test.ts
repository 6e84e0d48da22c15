import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { ABOUT } from '../../src/genres/catalogue.ts';
import { cornersOf, sidesOf } from '../../src/geometry/borders.ts';
import { DIRECTIONS, gridOf } from '../../src/geometry/grid.ts';
import { endsOf } from '../../src/geometry/tiling.ts';
import { capitalised } from '../../src/base/wording.ts';
import { expectSoon, expectText, SOLVED } from './app.ts';
import { cellFinder, drag, marked, tabToBoard } from './hands.ts';
import { openPuzzle, visitor } from './visitor.ts';

const { puzzle, answer } = ABOUT.slitherlink.example;
const borders = answer.borders!;
const corners = cornersOf(puzzle);
const firstCell = (page: Page) => page.getByRole('gridcell').first().getAttribute('aria-label');

it('is played to a win by dragging from dot to dot', async () => {
  const page = await openPuzzle(puzzle);
  const at = await cellFinder(page, puzzle);
  const dot = (corner: number) => at(0, corners.column(corner) - 0.5, corners.row(corner) - 0.5);

  await drag(page, [dot(corners.width), dot(0), dot(1)]);
  await expectSoon(() => firstCell(page)).toContain('line top and left');
  await drag(page, [dot(1), dot(0), dot(corners.width)]);
  await expectSoon(() => marked(page)).toEqual([]);
  const top = at(0, 0, -0.55);
  await page.mouse.click(top.x, top.y, { button: 'right' });
  await expectSoon(() => firstCell(page)).toContain('cross top');
  await page.mouse.click(top.x, top.y);
  await expectSoon(() => firstCell(page)).toContain('line top');
  await page.mouse.click(top.x, top.y);

  for (const border of borders) await drag(page, endsOf(corners, border).map(dot));
  await expectText(page, SOLVED);
});

it('goes from line to cross to blank under a finger, and greys a number', async () => {
  const page = await openPuzzle(
    puzzle,
    await visitor({ hasTouch: true, viewport: { width: 360, height: 700 } }),
  );
  const at = await cellFinder(page, puzzle);
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);
  for (const mark of ['line left', 'cross left']) {
    await tap(at(0, -0.45));
    await expectSoon(() => firstCell(page)).toContain(mark);
  }
  await tap(at(0, -0.45));
  await expectSoon(() => marked(page)).toEqual([]);
  await tap(at(puzzle.clues[0].cell));
  await expectSoon(() => marked(page)).toEqual([expect.stringContaining('grey')]);
});

it('is played to a win by keys', async () => {
  const page = await openPuzzle(puzzle);
  const grid = gridOf(puzzle);
  await tabToBoard(page);
  const sides = borders.map((border) => sidesOf(grid, border)[0]);
  for (let cell = 0; sides.length > 0; cell++) {
    for (const side of sides.filter((each) => each.cell === cell)) {
      await page.keyboard.press(`Shift+Arrow${capitalised(DIRECTIONS[side.direction])}`);
      sides.splice(sides.indexOf(side), 1);
    }
    for (const key of grid.column(cell + 1) === 0 ? ['Home', 'ArrowDown'] : ['ArrowRight'])
      await page.keyboard.press(key);
  }
  await expectText(page, SOLVED);
});
