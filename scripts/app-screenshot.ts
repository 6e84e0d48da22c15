// Writes docs/images/app.png: the built app in mid-game with a hint open, on a desktop and on a phone.
import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { generate } from '../src/index.ts';
import { packagePath } from '../src/node/package-root.ts';
import { serveFolder } from '../src/node/server.ts';
import { writeAppLink } from '../src/play/link.ts';
import { launchChromium } from '../test/browser/chromium.ts';

const SCALE = 1.5;
const HEIGHT = 780;

/** Takes `moves` hints, and leaves the next one open. Returns the screen as a data address. */
async function capture(
  browser: Browser,
  options: BrowserContextOptions,
  genre: string,
  size: number,
  moves: number,
): Promise<string> {
  const { puzzle, code } = generate({ genre, size, seed: 'screenshot' });
  const page = await browser.newPage({ ...options, deviceScaleFactor: SCALE, serviceWorkers: 'block' });
  await page.goto(writeAppLink({ page: 'play', puzzle, details: { code } }));
  const write = page.getByRole('button', { name: 'Write it in' });
  for (let move = 0; move <= moves; move++) {
    await page.getByRole('button', { name: 'Hint' }).click();
    do await page.locator('.advice button').first().click();
    while (!(await write.isVisible()));
    if (move < moves) await write.click();
  }
  await page.mouse.move(0, 0);
  await page.evaluate('scrollTo(0, 0)');
  return `data:image/png;base64,${(await page.screenshot()).toString('base64')}`;
}

execSync('npm run --silent build -- site', { cwd: packagePath('.'), stdio: 'inherit' });
const site = await serveFolder(packagePath('dist/site'), 0);
const browser = await launchChromium();
try {
  const desktop = { baseURL: site.url, viewport: { width: 1100, height: HEIGHT } };
  const phone = { baseURL: site.url, viewport: { width: 360, height: HEIGHT }, isMobile: true };
  const screens = [
    await capture(browser, { ...desktop, colorScheme: 'light' }, 'yajilin', 10, 24),
    await capture(browser, { ...phone, colorScheme: 'dark' }, 'lits', 8, 8),
  ];
  const page = await browser.newPage({ deviceScaleFactor: SCALE, viewport: { width: 1600, height: 900 } });
  const style = `height:${HEIGHT}px;border:1px solid #8886;border-radius:14px`;
  await page.setContent(
    `<main style="display:inline-flex;gap:24px">${screens.map((screen) => `<img src="${screen}" style="${style}">`).join('')}</main>`,
  );
  mkdirSync(packagePath('docs/images'), { recursive: true });
  await page.locator('main').screenshot({ path: packagePath('docs/images/app.png'), omitBackground: true });
} finally {
  await browser.close();
  await site.close();
}
