import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { writeLink } from '../../src/formats/link.ts';
import { writeAppLink } from '../../src/play/link.ts';
import { button, expectSoon, expectText, puzzleInAddress } from './app.ts';
import { downloaded } from './downloads.ts';
import { cellFinder, marked, playByPointer, touch } from './hands.ts';
import { kurodoko, lits } from './puzzles.ts';
import { open, openPuzzle, PHONE, visitor } from './visitor.ts';

const section = (page: Page, name: string) => page.getByRole('navigation').getByText(name).click();
const cell = (page: Page, name: string) => page.getByRole('gridcell', { name: new RegExp(`^${name}`) });
const title = (page: Page) => page.getByLabel('Title').inputValue();

async function write(page: Page, name: string, keys: string) {
  await cell(page, name).click();
  await page.keyboard.type(keys);
}

it('keeps a draft through a reload, Back, another puzzle and a second tab', async () => {
  const page = await open('#set/1/');
  await write(page, 'A1', '3');
  await page.getByLabel('Title').fill('Monday');
  await section(page, 'Games');
  await page.reload();
  await page.getByRole('link', { name: /Monday/ }).waitFor();
  await section(page, 'Set');
  await write(page, 'B2', '4');

  // Onto the first visit, whose address has no 4. Alt and Left writes nothing, and is left to the browser.
  const keydown = { key: 'ArrowLeft', altKey: true, bubbles: true, cancelable: true };
  expect(
    await cell(page, 'B2').evaluate(
      (at, init) => at.dispatchEvent(new KeyboardEvent('keydown', init)),
      keydown,
    ),
  ).toBe(true);
  await page.goBack();
  await page.goBack();
  await cell(page, 'B2, clue 4').waitFor();
  await page.reload();
  await button(page, 'Undo').click();
  await cell(page, 'B2, blank').waitFor();
  await cell(page, 'A1, clue 3').waitFor();

  const second = await open('#set/1/', page.context());
  await button(second, 'Redo').click();
  await cell(page, 'B2, clue 4').waitFor();

  await page.getByLabel('A link').fill(writeLink(kurodoko.puzzle));
  await page.reload();
  await button(page, 'Open').click();
  await expectSoon(() => title(page)).toBe('');
  await page.locator('[role=gridcell]:focus').waitFor();
  await page.goBack();
  await expectSoon(() => title(page)).toBe('Monday');
  await page.goForward();
  await expectText(page, 'Exactly one answer');
});

it('asks for the genre of a pasted spreadsheet, and takes an error away with its cause', async () => {
  const page = await open('#set/1/');
  await page.getByLabel('A link').fill('https://puzz.link/p?nothing/9/9/');
  await button(page, 'Open').click();
  await page.getByRole('alert').getByText('nothing').waitFor();
  await page.getByLabel('A link').fill('4\t\t\t\t2\n\t\t5\t4\t\n\t5\t\t\t\n7\t\t\t\t3');
  await page.getByRole('alert').getByText('nothing').waitFor({ state: 'detached' });
  await button(page, 'Open').click();
  await expectText(page, 'does not name its genre');
  expect(await page.locator('main').innerText()).not.toContain('--');
  for (const label of ['Kurodoko', 'Cave']) {
    await page.getByLabel('Read it as').selectOption({ label });
    await button(page, 'Read the grid').click();
    await page
      .getByRole('grid', { name: `${label} editor` })
      .getByLabel('A4, clue 7')
      .waitFor();
  }
  await section(page, 'Games');
  await expectSoon(() => page.getByRole('link', { name: /Draft/ }).allInnerTexts()).toEqual([
    expect.stringContaining('Cave'),
  ]);
});

it('shows the verdict with the grid on a phone, where a swipe draws only after Draw', async () => {
  const { puzzle } = lits;
  const phone = await visitor({ ...PHONE, viewport: { width: 360, height: 640 } });
  const page = await open(writeAppLink({ page: 'set', puzzle }), phone);
  const verdict = await page.getByText('Exactly one answer').first().boundingBox();
  const swipe = async () => {
    const at = await cellFinder(page, puzzle);
    await touch(
      page,
      [3, 2.5, 2, 1.5, 1, 0.5, 0].map((down) => [at(1, 0, down)]),
    );
  };
  const undo = await button(page, 'Undo').boundingBox();
  expect([verdict!.y > 0, undo!.y + undo!.height < 640]).toEqual([true, true]);
  await swipe();
  await expectSoon(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);

  await button(page, 'Draw').click();
  await page.evaluate(() => scrollTo(0, 0));
  await swipe();
  await expectSoon(() => puzzleInAddress(page).walls).not.toEqual(puzzle.walls);
});

it('asks the browser to keep its storage, undoes a deletion, and carries all to another browser', async () => {
  const context = await visitor();
  await context.addInitScript(() => {
    if (isSecureContext)
      navigator.storage.persist = async () => Boolean((document.body.dataset.asked = 'yes'));
  });
  const page = await openPuzzle(kurodoko.puzzle, context);
  expect(await page.locator('body[data-asked]').count()).toBe(0);
  await playByPointer(page, kurodoko.puzzle, [[0]]);
  await section(page, 'Set');
  await page.getByLabel('Title').fill('Monday');
  await section(page, 'Games');
  await expectText(page, 'has agreed to keep');

  await page.getByRole('button', { name: /^Delete Kurodoko/ }).click();
  await expectText(page, 'Nothing is under way');
  await page.keyboard.press('Enter');
  await expectText(page, 'Restored the game');
  await page.getByRole('button', { name: /^Delete draft Monday/ }).click();
  await page.reload();
  await page.getByText('Deleted or set aside (1)').click();
  await page.getByRole('button', { name: /^Restore the draft Monday/ }).click();
  const { name, bytes } = await downloaded(page, 'Export all');

  const other = await open('#games/1/');
  const choose = (buffer: Buffer) =>
    other.getByLabel('Import a backup').setInputFiles({ name, mimeType: 'application/json', buffer });
  await choose(bytes.subarray(0, 200));
  await expectText(other, `${name}: This backup is cut short`);
  await choose(bytes);
  await expectText(other, 'Imported 1 game and 1 draft.');
  await other.getByRole('link', { name: /^Monday/ }).click();
  await expectSoon(() => title(other)).toBe('Monday');
  await other.goBack();
  await other.getByRole('link', { name: /^Kurodoko 5×4/ }).click();
  await expectSoon(() => marked(other)).toEqual(['A1, shaded']);
});
