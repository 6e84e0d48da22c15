// An app link is a fragment such as #play/1/GENRE/5/4/BODY&code=...: the page, the link's version,
// a genre or a puzzle's path, and named details.
import { PencilpressError } from '../base/errors.ts';
import { quoted } from '../base/wording.ts';
import { APP_LINK_VERSION, pathOf, readLink } from '../formats/link.ts';
import { printable } from '../formats/safe-text.ts';
import { findGenre } from '../genres/lookup.ts';
import type { GenreName, Puzzle } from '../puzzle/puzzle.ts';

const PAGES = ['home', 'make', 'play', 'set', 'print', 'games'] as const;
const DETAILS = ['code', 'seed', 'title'] as const;
const LONGEST_DETAIL = 500;

/** What is known of a puzzle besides its grid. */
export type Details = { readonly [Name in (typeof DETAILS)[number]]?: string };

export type AppLink =
  | { readonly page: 'home' | 'games' }
  | { readonly page: 'make'; readonly genre: GenreName }
  | { readonly page: 'play'; readonly puzzle: Puzzle; readonly details: Details }
  | { readonly page: 'print'; readonly puzzle?: Puzzle; readonly details?: Details }
  /** With `draft`, the link holds no puzzle, and means something only in the browser that has that draft. */
  | { readonly page: 'set'; readonly puzzle?: Puzzle; readonly details?: Details; readonly draft?: string };

function refuse(message: string): never {
  throw new PencilpressError('input', message);
}

function readDetails(query: string): Details {
  const parts = new URLSearchParams(query);
  return Object.fromEntries(
    DETAILS.map((name) => [name, printable(parts.get(name) ?? '').slice(0, LONGEST_DETAIL)]).filter(
      ([, value]) => value !== '',
    ),
  );
}

export function readAppLink(fragment: string): AppLink {
  const text = fragment.replace(/^#/, '');
  if (text === '') return { page: 'home' };
  const [, name, version, path = '', query = ''] =
    /^([a-z]+)\/([1-9]\d*)(?:\/([^&]*))?(&.*)?$/s.exec(text) ?? [];
  if (!name) refuse(`The address ends in ${quoted(`#${text}`)}, which is no Pencilpress link.`);
  if (Number(version) > APP_LINK_VERSION)
    refuse('This link was made by a newer Pencilpress. Update to open it.');
  const page = PAGES.find((known) => known === name) ?? refuse(`There is no page ${quoted(name)}.`);

  if (page === 'home' || page === 'games') return { page };
  if (page === 'make') return { page, genre: findGenre(path).about.name };
  const draft = new URLSearchParams(query).get('draft');
  if (page === 'set' && path === '' && draft) return { page, draft };
  if (page !== 'play' && path === '') return { page };
  return { page, puzzle: readLink(`?${path}`), details: readDetails(query) };
}

export function writeAppLink(link: AppLink): string {
  if (link.page === 'home') return '#';
  const start = `#${link.page}/${APP_LINK_VERSION}/`;
  if (link.page === 'make') return start + link.genre;
  if (link.page === 'set' && link.draft) return `${start}&${new URLSearchParams({ draft: link.draft })}`;
  if (!('puzzle' in link) || !link.puzzle) return start;
  const parts = DETAILS.flatMap((name) => {
    const value = link.details?.[name];
    return value ? [new URLSearchParams({ [name]: value }).toString()] : [];
  });
  return [start + pathOf(link.puzzle), ...parts].join('&');
}
