// The package entry pencilpress/print. It runs in Node and in browsers.
import type { Control } from '../base/control.ts';
import { PencilpressError } from '../base/errors.ts';
import { quoted } from '../base/wording.ts';
import type { Layout } from '../render/layout.ts';
import { sceneToSvg } from '../render/svg.ts';

export type { Maker } from '../api/make.ts';
export type { Layout } from '../render/layout.ts';
export { type PictureOptions, puzzleToSvg } from '../render/picture.ts';
export type { Fonts } from '../render/typeface.ts';
export type { Book } from './book/book.ts';
export { layoutBook } from './book/layout.ts';
export { draftBook, makeBook, type Recipe, type Section } from './book/make.ts';
export { readManifest, writeManifest } from './book/manifest.ts';
export { readRecipe } from './book/recipe.ts';
export type { PrintPuzzle } from './puzzles.ts';
export { draftPuzzles, type MakeOptions, makePuzzles, type Selection, splitByGenre } from './selection.ts';
export {
  type BookDesign,
  PAPERS,
  type Paper,
  PER_PAGE,
  type PerPage,
  type SheetOptions,
  TRIMS,
  type Trim,
} from './settings.ts';
export { makeClassSet } from './sheet/class-set.ts';
export { layoutClassSet, layoutSheet } from './sheet/layout.ts';

const PIXELS_A_POINT = 96 / 72;

/** One page, counted from 0, for a preview. It looks as the PDF will where the font Inter is loaded. */
export function pageToSvg(layout: Layout, index: number): string {
  const { title, pageCount, palette } = layout;
  if (!Number.isInteger(index) || index < 0 || index >= pageCount) {
    throw new PencilpressError(
      'option',
      `The page must be a whole number from 0 to ${pageCount - 1}, not ${quoted(index)}.`,
    );
  }
  return sceneToSvg(layout.page(index), {
    title,
    description: `Page ${index + 1} of ${pageCount}`,
    scale: PIXELS_A_POINT,
    palette,
  });
}

/** A vector PDF with embedded fonts. The same layout always gives the same bytes. */
export async function writePdf(layout: Layout, control?: Control): Promise<Uint8Array<ArrayBuffer>> {
  // The PDF library is large, and a preview does without it.
  const { layoutToPdf } = await import('../render/pdf.ts');
  return layoutToPdf(layout, control);
}
