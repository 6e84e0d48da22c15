import { expect, it } from 'vitest';
import { generate } from '../../src/api/generate.ts';
import { ABOUT } from '../../src/genres/catalogue.ts';
import { button, expectSoon, expectText, SOLVED, writeHintIn } from './app.ts';
import { cellFinder, drag, marked, playByPointer, touch } from './hands.ts';
import { openPuzzle, PHONE, visitor } from './visitor.ts';

it('draws and explains the dot that a hint needs, and leaves it out of what it writes', async () => {
  const { puzzle } = generate({ genre: 'yajilin', size: 8, difficulty: 'hard', seed: 'stuck' });
  const page = await openPuzzle(puzzle);
  await playByPointer(page, puzzle, [[6]]);
  await button(page, 'Hint').click();
  await button(page, 'Which rule?').click();
  await button(page, 'Show me why').click();
  await expectText(page, /The 1 in H1, .* so E1 is on the loop/);
  const dots = page.locator('.tentative circle');
  expect([await dots.count(), await dots.getAttribute('cx'), await dots.getAttribute('cy')]).toEqual([
    1,
    '4.5',
    '0.5',
  ]);
  await writeHintIn(page);
  expect(await marked(page)).toContain('E1, blank, line right and down');
});

it('lets a loop be drawn round a cave by mouse, finger and key, checks it, keeps it and takes it as a win', async () => {
  const { puzzle } = ABOUT.cave.example;
  const page = await openPuzzle(puzzle, await visitor(PHONE));
  // Each corner is its column and its row, missed by a little.
  const corners = async (text: string) => {
    const at = await cellFinder(page, puzzle);
    return text.split(' ').map(([x, y]) => at(0, Number(x) - 0.6, Number(y) - 0.4));
  };
  await drag(page, await corners('00 50 54 44 41 21 22 32 35 15 14'));
  await touch(
    page,
    (await corners('14 24 23 03 01')).map((corner) => [corner]),
  );
  await drag(page, await corners('11 12'));
  await button(page, 'Is it right so far?').click();
  await button(page, 'Show me').click();
  await expectText(page, 'Your mark says that the loop runs along the right of A2');
  await button(page, 'Rub it out').click();

  const drawn = await marked(page);
  expect(drawn).toContain('B1, blank, line top');
  await page.reload();
  await expectSoon(() => marked(page)).toEqual(drawn);
  await page.getByRole('gridcell').first().press('Alt+ArrowLeft');
  await expectText(page, SOLVED);
});
