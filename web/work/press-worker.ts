import { expose } from 'comlink';
import boldUrl from '../../assets/fonts/Inter-SemiBold.ttf?url';
import regularUrl from '../../assets/fonts/Inter-Regular.ttf?url';
import { generate } from '../../src/api/generate.ts';
import type { GeneratedPuzzle } from '../../src/api/make.ts';
import { located } from '../../src/base/errors.ts';
import { puzzlesOf } from '../../src/print/book/book.ts';
import * as print from '../../src/print/index.ts';
import { checkCount, groupsOf, splitByGenre } from '../../src/print/selection.ts';
import { PER_PAGE } from '../../src/print/settings.ts';
import type { Palette } from '../../src/render/palette.ts';
import type { Scene } from '../../src/scene/scene.ts';
import type { BookOrder, PrintOrder, SheetOrder } from './print-order.ts';
import { inSteps } from './progress.ts';

export interface Preview {
  readonly scene: Scene;
  readonly palette: Palette;
  readonly page: number;
  readonly pageCount: number;
}

export interface Printed {
  /** What follows the common stem in the file's name. */
  readonly ending: string;
  readonly content: Blob;
}

type Progress = (fraction: number) => void;
type Sheets = readonly (readonly print.PrintPuzzle[])[];

/** The share of the progress bar that generating takes. Writing the PDF takes the rest. */
const MAKING_SHARE = 0.9;
/** A page's worth of samples is quick to make up to this many cells. Larger grids get one. */
const QUICK_CELLS = 150;
const MOST_WORKED_IN_PREVIEW = 12;

async function bytesOf(source: Blob | Response): Promise<Uint8Array> {
  return new Uint8Array(await source.arrayBuffer());
}

/** An error names the file, since several may be open. */
async function readFile<Content>(file: File, read: (bytes: Uint8Array) => Content): Promise<Content> {
  const bytes = await bytesOf(file);
  return located(file.name, () => read(bytes));
}

async function fetchFont(url: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error('The font for printing could not be loaded. Reload the page.');
  return bytesOf(response);
}

let inter: print.Fonts | undefined;

async function fontsFor({ font }: PrintOrder): Promise<print.Fonts> {
  if (!inter) {
    const [regular, bold] = await Promise.all([regularUrl, boldUrl].map(fetchFont));
    inter = { regular, bold };
  }
  return font ? { ...inter, extra: await bytesOf(font) } : inter;
}

const samples = new Map<string, GeneratedPuzzle[]>();

/** Makes a few easy puzzles to stand in the preview. False if they were all there already. */
function addSamples({ selection }: PrintOrder): boolean {
  const before = samples.size;
  for (const { kind } of selection ? groupsOf(selection) : []) {
    const { genre, width, height } = kind;
    const key = `${genre} ${width} ${height}`;
    if (samples.has(key)) continue;
    const length = width * height <= QUICK_CELLS ? Math.max(...PER_PAGE) : 1;
    const sample = (_: unknown, seed: number): GeneratedPuzzle =>
      generate({ genre, size: { width, height }, difficulty: 'easy', seed: String(seed) });
    samples.set(key, Array.from({ length }, sample));
  }
  return samples.size > before;
}

function layoutSheets(
  { pupils }: SheetOrder,
  sheets: Sheets,
  options: print.SheetOptions,
  fonts: print.Fonts,
): print.Layout {
  return pupils === undefined
    ? print.layoutSheet(sheets[0], options, fonts)
    : print.layoutClassSet(sheets, options, fonts);
}

function draftSheets(order: SheetOrder, fonts: print.Fonts): print.Layout {
  const { selection, own, pupils = 1, options, keyApart } = order;
  const puzzles = selection ? print.draftPuzzles(selection, [...samples.values()].flat()) : [own!];
  checkCount(pupils, 'pupils');
  // An empty stand-in has no solution to work through.
  const canWork =
    !selection ||
    (puzzles.length * pupils <= MOST_WORKED_IN_PREVIEW &&
      puzzles.every(({ answer }) => answer?.shaded.length));
  const drafted = {
    ...options,
    worked: options.worked && canWork,
    ...(keyApart && ({ answers: 'after' } as const)),
  };
  return layoutSheets(order, Array<typeof puzzles>(pupils).fill(puzzles), drafted, fonts);
}

async function planOf(order: BookOrder): Promise<{ book: print.Book } | { recipe: print.Recipe }> {
  const { manifest, recipe, design, selection, seed } = order;
  if (manifest) return { book: await readFile(manifest, print.readManifest) };
  if (recipe) return { recipe: await readFile(recipe, print.readRecipe) };
  return { recipe: { ...design, seed, sections: splitByGenre(selection!) } };
}

async function draft(order: PrintOrder): Promise<print.Layout> {
  const fonts = await fontsFor(order);
  if (order.kind === 'sheet') return draftSheets(order, fonts);
  const plan = await planOf(order);
  return print.layoutBook(
    'book' in plan ? plan.book : print.draftBook(plan.recipe, [...samples.values()].flat()),
    fonts,
  );
}

async function preview(order: PrintOrder, wanted: number): Promise<Preview> {
  const layout = await draft(order);
  const page = Math.min(wanted, layout.pageCount - 1);
  return { scene: layout.page(page), palette: layout.palette, page, pageCount: layout.pageCount };
}

async function pdfOf(ending: string, layout: print.Layout, report?: Progress): Promise<Printed> {
  const onProgress: Progress = (fraction) => report?.(MAKING_SHARE + fraction * (1 - MAKING_SHARE));
  return {
    ending,
    content: new Blob([await print.writePdf(layout, { onProgress })], { type: 'application/pdf' }),
  };
}

async function printSheets(order: SheetOrder, fonts: print.Fonts, report: Progress): Promise<Printed[]> {
  const { selection, own, pupils, options, seed, keyApart } = order;
  const making = { seed, onProgress: (fraction: number) => report(fraction * MAKING_SHARE) };
  let sheets: Sheets = [[own!]];
  if (selection) {
    // What will not fit is refused before any puzzle is made.
    draftSheets(order, fonts);
    sheets =
      pupils === undefined
        ? [await print.makePuzzles(selection, making)]
        : await print.makeClassSet(selection, pupils, making);
  }
  const layoutWith = (change: print.SheetOptions): print.Layout =>
    layoutSheets(order, sheets, { ...options, ...change }, fonts);
  if (!keyApart) return [await pdfOf('.pdf', layoutWith({}), report)];
  return [
    await pdfOf('.pdf', layoutWith({ answers: 'none', worked: false }), report),
    await pdfOf('-answers.pdf', layoutWith({ answers: 'only' })),
  ];
}

async function printBook(order: BookOrder, fonts: print.Fonts, report: Progress): Promise<Printed[]> {
  const plan = await planOf(order);
  const earlier = await Promise.all(order.earlier.map((file) => readFile(file, print.readManifest)));
  const exclude = earlier.flatMap(puzzlesOf).map(({ puzzle }) => puzzle);
  const onProgress: Progress = (fraction) => report(fraction * MAKING_SHARE);
  const book = 'book' in plan ? plan.book : await print.makeBook(plan.recipe, fonts, { exclude, onProgress });
  const manifest = new Blob([print.writeManifest(book)], { type: 'application/json' });
  return [
    await pdfOf('.pdf', print.layoutBook(book, fonts), report),
    { ending: '.manifest.json', content: manifest },
  ];
}

async function produce(order: PrintOrder, onProgress: Progress): Promise<Printed[]> {
  const fonts = await fontsFor(order);
  const report = inSteps(onProgress);
  return order.kind === 'book' ? printBook(order, fonts, report) : printSheets(order, fonts, report);
}

const press = { preview, addSamples, produce };

export type Press = typeof press;

expose(press);
