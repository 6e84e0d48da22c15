import { validatePuzzle, validateSize } from '../api/validate.ts';
import { quoted } from '../base/wording.ts';
import { ABOUT } from '../genres/catalogue.ts';
import { NOTATIONS } from '../genres/notations.ts';
import { type GenreName, type Puzzle, puzzleOf } from '../grid/puzzle.ts';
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

/** The puzzle at a start that `findLinks` gave, and the text that follows its body. */
export function decodeLink(start: LinkStart): { puzzle: Puzzle; rest: string } {
  const { text, name, flags, size } = start;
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
  const rest = text.slice(body.end());
  const puzzle = puzzleOf(genre, size, {
    clues,
    walls,
    columnTotals: totals.slice(0, size.width),
    rowTotals: totals.slice(size.width),
    variants: variantsFlagged(genre, flags),
  });
  validatePuzzle(puzzle);
  return { puzzle, rest };
}

/** Reads a puzz.link link, with or without its host and whatever mail or chat put round it. */
export function readLink(text: string): Puzzle {
  if (typeof text !== 'string') refuse('A link must be a string.');
  const starts = findLinks(text);
  if (starts.length === 0) refuse(`There is no puzzle link in ${quoted(text.trim())}.`);
  if (starts.length > 1) refuse(`There are ${starts.length} links where one is expected.`);
  return decodeLink(starts[0]).puzzle;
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
