import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { located, PencilpressError } from '../../base/errors.ts';
import { counted, listed } from '../../base/wording.ts';
import { defined } from '../../formats/document.ts';
import { writeFiles } from '../../node/files.ts';
import { loadFonts } from '../../node/fonts.ts';
import { withMaker } from '../../node/pool.ts';
import { readWhole } from '../../node/read-whole.ts';
import { puzzlesOf } from '../../print/book/book.ts';
import { withHints } from '../../print/book/layout.ts';
import { makeBook } from '../../print/book/make.ts';
import { isManifest } from '../../print/book/manifest.ts';
import {
  type Book,
  type BookDesign,
  type Fonts,
  layoutBook,
  type Recipe,
  readManifest,
  readRecipe,
  writeManifest,
  writePdf,
} from '../../print/index.ts';
import { splitByGenre } from '../../print/selection.ts';
import { withProgress } from '../progress.ts';
import { tell } from '../terminal.ts';
import {
  noteNewerFor,
  readExcluded,
  refuseSelecting,
  type SelectionOptions,
  selectionFrom,
} from './selecting.ts';
import { checkPdfTargets, withoutEnding } from './target.ts';

interface Options extends SelectionOptions, Partial<BookDesign> {
  readonly output?: string;
}

const USUAL_COUNT = 60;

async function generated(recipe: Recipe, options: Options, fonts: Fonts): Promise<Book> {
  const exclude = readExcluded(options);
  const made = await withProgress('Generating', (onProgress) =>
    withMaker(options.jobs, (maker) => makeBook(recipe, fonts, { exclude, maker, onProgress })),
  );
  for (const { genre, count, generator = recipe.generator, ...rest } of recipe.sections) {
    if (genre && count) noteNewerFor({ ...rest, genre, count, generator }, recipe.seed);
  }
  return made;
}

/** Options on the command line override those in a file. */
async function bookFrom(file: string | undefined, options: Options, fonts: Fonts): Promise<Book> {
  const { title, subtitle, author, imprint, trim, perPage, largePrint, hints, seed, generator } = options;
  const given: Partial<Omit<Recipe, 'sections'>> = defined({
    title,
    subtitle,
    author,
    imprint,
    trim,
    perPage,
    largePrint,
    hints,
    seed,
    generator,
  });
  if (file === undefined) {
    const sections = splitByGenre(await selectionFrom(options, USUAL_COUNT, 'a recipe or a manifest'));
    const usualTitle = listed([...new Set(options.genre?.map((about) => about.title))], 'and');
    return generated({ title: usualTitle, ...given, sections }, options, fonts);
  }
  const bytes = readWhole(file);
  if (located(file, () => isManifest(bytes))) {
    refuseSelecting(
      options,
      ['genre', 'seed', 'generator', 'exclude'],
      'with a manifest, which holds its puzzles already',
    );
    return withHints({ ...located(file, () => readManifest(bytes)), ...given });
  }
  refuseSelecting(options, ['genre'], "with a recipe: put it in the recipe's sections");
  const recipe = located(file, () => readRecipe(bytes, (path) => readWhole(resolve(dirname(file), path))));
  return generated({ ...recipe, ...given }, options, fonts);
}

function isSameFile(first: string, second: string): boolean {
  return existsSync(first) && existsSync(second) && realpathSync(first) === realpathSync(second);
}

function holdsOtherThanManifest(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  const bytes = readWhole(path);
  return !located(path, () => isManifest(bytes));
}

/** The manifest's name is not the user's own choice, so it may be that of a recipe. */
function checkNothingIsLost(
  file: string | undefined,
  output: string,
  manifestPath: string,
  exclude: readonly string[],
): void {
  const refuse = (loss: string): never => {
    throw new PencilpressError('option', `${loss}. Give another --output.`);
  };
  if (file !== undefined && isSameFile(file, output))
    refuse(`This book would replace ${file}, which it is made from`);
  const replacing = `This book's manifest would replace ${manifestPath}`;
  if (exclude.some((path) => isSameFile(path, manifestPath))) refuse(`${replacing}, which it excludes`);
  if (holdsOtherThanManifest(manifestPath)) refuse(`${replacing}, which is not a manifest`);
}

export async function book(file: string | undefined, options: Options): Promise<void> {
  const { output = 'book.pdf', exclude = [] } = options;
  const manifestPath = `${withoutEnding(output)}.manifest.json`;
  checkPdfTargets([output, manifestPath], options.output !== undefined);
  checkNothingIsLost(file, output, manifestPath, exclude);
  const fonts = loadFonts(options.font);
  const made = await bookFrom(file, options, fonts);
  const layout = layoutBook(made, fonts);
  const pdf = await withProgress('Setting pages', (onProgress) => writePdf(layout, { onProgress }));
  writeFiles([
    [output, pdf],
    [manifestPath, writeManifest(made)],
  ]);
  const seed = made.seed === undefined ? '' : ` Seed: ${made.seed}`;
  tell(
    `Wrote ${output} and ${manifestPath}: ${counted(puzzlesOf(made).length, 'puzzle')} on ${layout.pageCount} pages.${seed}`,
  );
}
