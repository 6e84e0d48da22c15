import { expect, it } from 'vitest';
import { drawPuzzle } from '../../src/genres/draw.ts';
import { trailOf } from '../../src/genres/maze/parts.ts';
import { bearingsFrom, planOf } from '../../src/geometry/plan.ts';
import { generate } from '../../src/index.ts';
import { svgToPng } from '../../src/node/png.ts';
import { writeAppLink } from '../../src/play/link.ts';
import { button, expectSoon, expectText, newPuzzle, SOLVED } from './app.ts';
import { drag } from './hands.ts';
import { open } from './visitor.ts';

const KEYS = ['ArrowUp', 'e', 'ArrowRight', 'c', 'ArrowDown', 'z', 'ArrowLeft', 'q'];

it.each(['square', 'rings'])(
  'a maze of shape %s is won by dragging, and by keys after a hint',
  async (shape) => {
    const { puzzle, answer } = generate({ genre: 'maze', size: 7, seed: 'browser', options: { shape } });
    const route = trailOf(puzzle, (edge) => answer.lines.includes(edge));
    const plan = planOf(puzzle);
    const page = await open(writeAppLink({ page: 'play', puzzle, details: {} }));
    const board = page.getByRole('application');
    const whereabouts = () => board.getByRole('status').textContent();

    async function dragThrough(cells) {
      await board.scrollIntoViewIfNeeded();
      const [box, scene] = [await board.boundingBox(), drawPuzzle(puzzle, { labels: true })];
      const scale = box.width / scene.width;
      const centres = cells.map((cell) => plan.centre(cell));
      await drag(
        page,
        centres.map(([x, y]) => ({ x: box.x + (x - scene.x) * scale, y: box.y + (y - scene.y) * scale })),
      );
    }

    await dragThrough(route.slice(0, 5));
    await expectSoon(whereabouts).toContain('Back is');
    const halfway = await whereabouts();
    await page.reload();
    await expectSoon(whereabouts).toBe(halfway);
    await dragThrough(route.slice(4));
    await expectText(page, SOLVED);

    await button(page, 'Clear the grid').click();
    for (const name of ['Hint', 'Which rule?', 'Show me why', 'Write it in'])
      await button(page, name).click();
    await expectSoon(whereabouts).toContain('Back is');
    await button(page, 'Undo').click();
    await board.focus();
    for (const [at, cell] of route.slice(1).entries())
      await page.keyboard.press(`Shift+${KEYS[bearingsFrom(plan, route[at]).get(cell)]}`);
    await expectText(page, SOLVED);
  },
);

it('the form offers what suits the shape, and takes a picture', async () => {
  const page = await open('#make/1/maze');
  await page.getByRole('application').waitFor();
  const widths = () => page.getByLabel('Width').locator('option').count();
  const outline = page.getByLabel('Outline', { exact: true });
  expect([await widths(), await outline.count()]).toEqual([96, 0]);

  await page.getByLabel('Shape', { exact: true }).selectOption({ label: 'Outline' });
  await outline.selectOption({ label: 'Cat' });
  expect(await widths()).toBe(36);
  expect((await newPuzzle(page)).holes).toEqual(
    generate({ genre: 'maze', options: { outline: 'cat' } }).puzzle.holes,
  );

  const drawing =
    '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><path d="M0 0h90v10h10v90H0z"/></svg>';
  await page
    .getByLabel('Use my own picture')
    .setInputFiles({ name: 'notch.png', mimeType: 'image/png', buffer: Buffer.from(svgToPng(drawing)) });
  await expectText(page, 'notch.png');
  expect((await newPuzzle(page)).holes).toEqual([9]);
  expect((await newPuzzle(page)).holes).toEqual([9]);

  const sizeless =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="M10 0h90v100H0V10h10z"/></svg>';
  await page
    .getByLabel('Use my own picture')
    .setInputFiles({ name: 'other.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(sizeless) });
  await expectText(page, 'other.svg');
  expect((await newPuzzle(page)).holes).toEqual([0]);
});
