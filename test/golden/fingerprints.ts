// Requests to the public API, and a short hash of each puzzle that they gave.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type * as Main from '../../src/index.ts';
import type * as Print from '../../src/print/index.ts';

export type Library = typeof Main & typeof Print;

export type Job =
  | { readonly batch: Main.BatchRequest }
  | { readonly selection: Print.Selection; readonly seed: string; readonly pupils?: number }
  | { readonly recipe: object };

export type Pinned = Job & { readonly prints: readonly string[] };

const PRINT_LENGTH = 10;

const font = (name: string) => readFileSync(new URL(`../../assets/fonts/Inter-${name}.ttf`, import.meta.url));

/** Keys are sorted, so that the order in which an object was built does not count. */
function printOf({ puzzle, answer, code, difficulty, score }: Print.PrintPuzzle & { score?: number }) {
  const text = JSON.stringify({ puzzle, answer, code, difficulty, score }, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byKey)) : value,
  );
  return createHash('sha256').update(text).digest('base64url').slice(0, PRINT_LENGTH);
}

function byKey([a]: [string, unknown], [b]: [string, unknown]) {
  return a < b ? -1 : 1;
}

async function puzzlesOf(job: Job, library: Library): Promise<readonly Print.PrintPuzzle[]> {
  if ('recipe' in job) {
    const fonts = { regular: font('Regular'), bold: font('SemiBold') };
    const book = await library.makeBook(library.readRecipe(JSON.stringify(job.recipe)), fonts);
    return book.sections.flatMap(({ puzzles }) => puzzles);
  }
  if ('selection' in job) {
    const { selection, seed, pupils } = job;
    if (pupils === undefined) return library.makePuzzles(selection, { seed });
    return (await library.makeClassSet(selection, pupils, { seed })).flat();
  }
  const puzzles: Print.PrintPuzzle[] = [];
  for await (const made of library.generateMany(job.batch)) puzzles.push(made);
  return puzzles;
}

export async function printsOf(job: Job, library: Library) {
  return (await puzzlesOf(job, library)).map(printOf);
}

const FOLDER = new URL('samples/', import.meta.url);

export const SAMPLES = readdirSync(FOLDER)
  .filter((name) => name.startsWith('fingerprints-'))
  .map((name) => {
    const lines = readFileSync(new URL(name, FOLDER), 'utf8').trim().split('\n');
    return { name, jobs: lines.map((line): Pinned => JSON.parse(line)) };
  });
