// Plays on a board as a person would: only through the mouse, the keyboard and the screen.
import type { Page } from 'playwright-core';
import { gridOf } from '../../src/geometry/grid.ts';
import type { Answer, Puzzle } from '../../src/puzzle/puzzle.ts';

interface Position {
  readonly x: number;
  readonly y: number;
}

/** A cell to shade, or two to join with a line. */
type Move = readonly [cell: number, joinedTo?: number];

export function movesOf(puzzle: Puzzle, { shaded, lines }: Answer): Move[] {
  const { ends } = gridOf(puzzle);
  return [
    ...shaded.map((cell): Move => [cell]),
    ...lines.map((edge): Move => [ends[2 * edge], ends[2 * edge + 1]]),
  ];
}

/** Where a cell's middle is on the screen, or a point that many cells to the right of it and below. */
export async function cellFinder(
  page: Page,
  { width }: Puzzle,
): Promise<(cell: number, right?: number, down?: number) => Position> {
  await page.locator('.board').scrollIntoViewIfNeeded();
  const first = (await page.getByRole('gridcell').first().boundingBox())!;
  return (cell, right = 0, down = 0) => ({
    x: first.x + ((cell % width) + 0.5 + right) * first.width,
    y: first.y + (Math.floor(cell / width) + 0.5 + down) * first.width,
  });
}

export async function drag(page: Page, [start, ...way]: readonly Position[]): Promise<void> {
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  for (const { x, y } of way) await page.mouse.move(x, y);
  await page.mouse.up();
}

export async function playByPointer(page: Page, puzzle: Puzzle, moves: readonly Move[]): Promise<void> {
  const at = await cellFinder(page, puzzle);
  for (const [cell, other] of moves)
    await drag(page, other === undefined ? [at(cell)] : [at(cell), at(other)]);
}

/** The board must have the focus, with its cursor in the first cell. */
export async function playByKeyboard(page: Page, { width }: Puzzle, moves: readonly Move[]): Promise<void> {
  let here = 0;
  const step = async (key: string, by: number): Promise<void> => {
    await page.keyboard.press(key);
    here += by;
  };
  for (const [cell, other] of moves) {
    while (here % width < cell % width) await step('ArrowRight', 1);
    while (here % width > cell % width) await step('ArrowLeft', -1);
    while (here < cell) await step('ArrowDown', width);
    while (here > cell) await step('ArrowUp', -width);
    if (other === undefined) await step('Space', 0);
    else await step(other === cell + 1 ? 'Shift+ArrowRight' : 'Shift+ArrowDown', other - cell);
  }
}

export async function tabToBoard(page: Page): Promise<void> {
  for (let presses = 0; presses < 50; presses++) {
    await page.keyboard.press('Tab');
    if (await page.evaluate(() => document.activeElement?.role === 'gridcell')) return;
  }
  throw new Error('Tab never reaches the board.');
}

/** Each frame lists where the fingers are. All are lifted after the last. */
export async function touch(
  page: Page,
  frames: readonly (readonly Position[])[],
  end: 'touchEnd' | 'touchCancel' = 'touchEnd',
): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  for (const [index, fingers] of frames.entries()) {
    const type = fingers.length > (frames[index - 1]?.length ?? 0) ? 'touchStart' : 'touchMove';
    await screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map((finger, id) => ({ ...finger, id })),
    });
  }
  await screen.send('Input.dispatchTouchEvent', { type: end, touchPoints: [] });
  await screen.detach();
}

/** The accessible names of the cells that a player has marked, without their walls. */
export async function marked(page: Page): Promise<string[]> {
  const names = await page
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));
  return names
    .map((name) => name.replace(/, wall.*/, ''))
    .filter((name) => !/, (blank|(clue|total) [^,]+)$/.test(name));
}
