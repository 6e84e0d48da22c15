import { expect, it } from 'vitest';
import { ABOUT } from '../../src/genres/catalogue.ts';
import { button, expectSoon, expectText, SOLVED } from './app.ts';
import { cellFinder, marked, tabToBoard } from './hands.ts';
import { openPuzzle, PHONE, visitor } from './visitor.ts';

const { puzzle, answer } = ABOUT.suguru.example;
const missing = answer.values!.filter(({ cell }) => !puzzle.clues.some((clue) => clue.cell === cell));

it('plays a Suguru to a win on a phone, by taps and the keypad', async () => {
  const page = await openPuzzle(puzzle, await visitor(PHONE));
  const write = async (cell: number, ...keys: string[]) => {
    const { x, y } = (await cellFinder(page, puzzle))(cell);
    await page.touchscreen.tap(x, y);
    for (const key of keys) await button(page, key).tap();
  };

  await write(0, 'Pencil marks', '1', '2');
  await expectSoon(() => marked(page)).toEqual(['A1, pencil marks 1 and 2']);
  await button(page, 'Is it right so far?').tap();
  await button(page, 'Show me').tap();
  await expectText(page, 'Your pencil marks say that A1 is 1 or 2');
  await page.getByRole('button', { name: /^Rub/ }).tap();
  await expectSoon(() => marked(page)).toEqual([]);

  await write(0, 'Write numbers', '4', 'Clear the cell');
  expect(await marked(page)).toEqual([]);
  for (const { cell, value } of missing) await write(cell, `${value}`);
  await expectText(page, SOLVED);
});

it('plays a Suguru to a win by keys, with a reload on the way', async () => {
  const page = await openPuzzle(puzzle);
  await tabToBoard(page);
  for (const key of ['e', 't', 'ArrowRight', '5']) await page.keyboard.press(key);
  await page.reload();
  await expectSoon(() => marked(page)).toEqual(['A1, pencil marks 3 and 5', 'B1, 5']);

  await tabToBoard(page);
  for (const { cell, value } of answer.values!) {
    await page.keyboard.press(`${value}`);
    const isLastInRow = (cell + 1) % puzzle.width === 0;
    for (const key of isLastInRow ? ['ArrowDown', 'Home'] : ['ArrowRight']) await page.keyboard.press(key);
  }
  await expectText(page, SOLVED);
  expect(await page.getByRole('status', { name: 'Last move' }).textContent()).toMatch(/^2 in D5\. Solved in/);
});
