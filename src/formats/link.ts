import { validatePuzzle, validateSize } from '../api/validate.ts';
import { quoted } from '../base/wording.ts';
import { ABOUT } from '../genres/catalogue.ts';
import { NOTATIONS } from '../genres/notations.ts';
import { type GenreName, type Puzzle, puzzleOf } from '../grid/puzzle.ts';
import { defined, type PuzzleDocument } from './document.ts';
import { BodyReader, writeArrows, writeNumbers, writeTotals, writeWalls } from './link-body.ts';
import { findLinks, type LinkStart } from './link-finder.ts';
import { flagsOf, genreCalled, refuseGenre, variantsFlagged } from './pzpr-terms.ts';
import { refuse } from './refusal.ts';

function checkFlags(genre: GenreName, flags: string): void {
  if (/(^|\/)v:/.test(flags)) {
    refuse('The link declares variant rules ("v:") without stating them, so its answer cannot be known.');
  }
  const { variants = [], idleFlags = '', regionFlag = '' } = NOTATIONS[genre];
  const known = `/${idleFlags}${regionFlag}${variants.map(({ flag }) => flag).join('')}`;
  const unknown = flags.split('').find((flag) => !known.includes(flag));
  if (unknown) {
    refuse(`The link has the flag ${quoted(unknown)}, which is not known for ${ABOUT[genre].title}.`);
  }
}

/** The newest version of the web app's links. */
export const APP_LINK_VERSION = 1;

function decodePuzzle(start: LinkStart): Puzzle {
  const { name, flags, size, app } = start;
  if (app && app.version > APP_LINK_VERSION)
    refuse('The link was made by a newer Pencilpress. Update to read it.');
  const genre = genreCalled(name) ?? refuseGenre(name);
  checkFlags(genre, flags);
  if (!size) refuse('The link has no size: the genre must be followed by /WIDTH/HEIGHT/ in digits.');
  validateSize(size);

  const { layers } = ABOUT[genre];
  const { regionFlag } = NOTATIONS[genre];
  const body = new BodyReader(start, size);
  const byRegion = regionFlag !== undefined && flags.includes(regionFlag);
  const walls = !layers.includes('walls') ? [] : byRegion ? body.regions() : body.walls();
  const clues = layers.includes('numbers') ? body.numbers() : layers.includes('arrows') ? body.arrows() : [];
  const totals = layers.includes('totals') ? body.totals() : [];
  body.end();
  const puzzle = puzzleOf(genre, size, {
    clues,
    walls,
    columnTotals: totals.slice(0, size.width),
    rowTotals: totals.slice(size.width),
    variants: variantsFlagged(genre, flags),
  });
  validatePuzzle(puzzle);
  return puzzle;
}

/** The puzzle at a start that `findLinks` gave, with the details that a link to our web app adds. */
export function decodeLink(start: LinkStart): PuzzleDocument {
  const puzzle = decodePuzzle(start);
  if (!start.app) return { puzzle };
  const details = new URLSearchParams(start.app.details);
  const [title, seed, code] = ['title', 'seed', 'code'].map((name) => details.get(name) || undefined);
  return defined({ puzzle, title, seed, code: code && /^[\w-]{1,80}/.exec(code)?.[0] });
}

/** Reads a puzz.link link, with or without its host and whatever mail or chat put round it. */
export function readLink(text: string): Puzzle {
  if (typeof text !== 'string') refuse('A link must be a string.');
  const starts = findLinks(text);
  if (starts.length === 0) refuse(`There is no puzzle link in ${quoted(text.trim())}.`);
  if (starts.length > 1) refuse(`There are ${starts.length} links where one is expected.`);
  return decodePuzzle(starts[0]);
}

export function writeLink(puzzle: Puzzle): string {
  validatePuzzle(puzzle);
  const { genre, width, height, clues } = puzzle;
  const { layers } = ABOUT[genre];
  let body = layers.includes('walls') ? writeWalls(puzzle.walls, puzzle) : '';
  if (layers.includes('numbers')) body += writeNumbers(clues, width * height);
  if (layers.includes('arrows')) body += writeArrows(clues, width * height);
  if (layers.includes('totals')) body += writeTotals([...puzzle.columnTotals, ...puzzle.rowTotals]);
  // Chat programs would leave a final dot out of the link.
  if (body.endsWith('.')) body += '/';
  const flags = flagsOf(puzzle).join('');
  return `https://puzz.link/p?${NOTATIONS[genre].names[0]}/${flags && `${flags}/`}${width}/${height}/${body}`;
}
