import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { button } from './app.ts';

export async function downloaded(page: Page, name: string): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Throws unless the bytes are a whole PDF with its font. */
export function pdfPageCount(bytes: Buffer): number {
  const text = bytes.toString('latin1');
  expect(text).toMatch(/^%PDF-.*\/FontFile2.*%%EOF\s*$/s);
  return text.match(/\/Type \/Page\b/g)?.length ?? 0;
}
