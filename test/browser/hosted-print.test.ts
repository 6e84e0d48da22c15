// Printing that depends on where the app is hosted, and on a file of the user's.
import jsQR from 'jsqr';
import { Font, Glyph, Path } from 'opentype.js';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { appFragmentOf, writeLink } from '../../src/formats/link.ts';
import { writeAppLink } from '../../src/play/link.ts';
import { poppler, rasterOf, textOf } from '../print/poppler.ts';
import { button, expectText, puzzleInAddress } from './app.ts';
import { PUBLIC_HOST } from './chromium.ts';
import { downloaded } from './downloads.ts';
import { host } from './host.ts';
import { lits } from './puzzles.ts';
import { open, visitor } from './visitor.ts';

const { puzzle } = lits;
const PRINT_PAGE = writeAppLink({ page: 'print', puzzle });

async function printedQrCode(page: Page): Promise<string | undefined> {
  await page.getByRole('checkbox', { name: /^QR codes/ }).check();
  const { width, height, pixels } = rasterOf((await downloaded(page, 'Make the PDF')).bytes, 0, 3);
  const colours = new Uint8ClampedArray(4 * pixels.length).map((_, at) => pixels[at >> 2]);
  return jsQR.default(colours, width, height)?.data;
}

it('prints QR codes that open the puzzle on its own host, even one without HTTPS', async () => {
  const appUrl = (await host('dist/site')).appUrl.replace('127.0.0.1', PUBLIC_HOST);
  const context = await visitor({}, appUrl);
  const scanned = await printedQrCode(await open(`?from=newsletter${PRINT_PAGE}`, context));
  expect(scanned).toBe(appUrl + appFragmentOf(puzzle));

  const phone = await context.newPage();
  await phone.goto(scanned!);
  await phone.getByRole('grid').waitFor();
  expect([puzzleInAddress(phone), await phone.evaluate(() => isSecureContext)]).toEqual([puzzle, false]);
});

it('prints QR codes for puzz.link on loopback, which a phone could not reach', async () => {
  expect(await printedQrCode(await open(PRINT_PAGE))).toBe(writeLink(puzzle));
});

/** An OpenType font of the numerals that are plain bars. */
function barFont(): Buffer {
  const glyphs = Object.entries({ '\0': [], 一: [350], 二: [100, 600], 三: [50, 350, 650] }).map(
    ([character, heights], index) => {
      const path = new Path();
      for (const y of heights) {
        path.moveTo(100, y);
        path.lineTo(900, y);
        path.lineTo(900, y + 100);
        path.lineTo(100, y + 100);
        path.close();
      }
      const name = index === 0 ? '.notdef' : `bars${index}`;
      return new Glyph({ name, unicode: character.charCodeAt(0), advanceWidth: 1000, path });
    },
  );
  const metrics = { unitsPerEm: 1000, ascender: 800, descender: -200 };
  const font = new Font({ familyName: 'Bars', styleName: 'Regular', ...metrics, glyphs });
  return Buffer.from(font.toArrayBuffer());
}

/** How many bars lie one above another in each character of a word on the first page. */
function barsIn(pdf: Buffer, word: string): number[] {
  const scale = 4;
  const boxes = poppler('pdftotext', pdf, '-bbox', '-', '-').toString().split('\n');
  const box = boxes.find((line) => line.includes(`>${word}<`))!;
  const [left, top, right, bottom] = box.match(/\d+\.\d+/g)!.map((points) => Math.round(scale * +points));
  const { width, pixels } = rasterOf(pdf, 0, scale);
  return Array.from(word, (_, index) => {
    const x = Math.round(left + ((index + 0.5) * (right - left)) / word.length);
    const column = Array.from({ length: bottom - top }, (_, y) => pixels[(top + y) * width + x] < 128);
    return column.filter((isInk, y) => isInk && !column[y - 1]).length;
  });
}

it('refuses a CJK title until it is given a font, and then prints it', async () => {
  const page = await open(PRINT_PAGE);
  await page.getByRole('textbox', { name: 'Title', exact: true }).fill('Week 三一二');
  await button(page, 'Make the PDF').click();
  await expectText(page, /Cannot print "三".*font/);

  const font = { name: 'bars.otf', mimeType: 'font/otf', buffer: barFont() };
  await page.getByLabel('Add a font').setInputFiles(font);
  await expectText(page, font.name);
  const { bytes } = await downloaded(page, 'Make the PDF');
  expect(textOf(bytes)).toMatch(/^Week ?三一二\n/);
  expect(barsIn(bytes, '三一二')).toEqual([3, 1, 2]);
});
