import { DEFAULT_SIDE } from '../../../src/api/request.ts';
import type { Level } from '../../../src/base/levels.ts';
import type { OptionValue } from '../../../src/generate/offer.ts';
import { ABOUT, GENRES } from '../../../src/genres/catalogue.ts';
import type { Size } from '../../../src/geometry/grid.ts';
import type { GenreName } from '../../../src/puzzle/puzzle.ts';
import type { PrintPuzzle } from '../../../src/print/puzzles.ts';
import type { Paper, PerPage, Trim } from '../../../src/print/settings.ts';
import type { PrintOrder } from '../../work/print-order.ts';
import { offeredOptions } from '../puzzle/order.ts';

export const PRODUCTS = ['sheet', 'class set', 'book'] as const;
export const ANSWER_PLACES = ['at the end', 'in a second file', 'left out'] as const;

export type Product = (typeof PRODUCTS)[number];

/** Every field of the Print page. Each product reads those that apply to it. */
export interface Form {
  readonly product: Product;
  readonly genres: readonly GenreName[];
  readonly size: Size;
  readonly levels: readonly Level[];
  readonly options: Readonly<Record<string, OptionValue>>;
  readonly counts: Readonly<Record<Product, number>>;
  readonly pupils: number;
  readonly seed: string;
  readonly title: string;
  readonly subtitle: string;
  readonly author: string;
  readonly imprint: string;
  readonly paper: Paper;
  readonly trim: Trim;
  readonly perPage?: PerPage;
  readonly answers: (typeof ANSWER_PLACES)[number];
  readonly rules: boolean;
  readonly qr: boolean;
  readonly nameLines: boolean;
  readonly inkSaving: boolean;
  readonly worked: boolean;
  readonly largePrint: boolean;
  readonly hints: boolean;
  readonly font: readonly File[];
  readonly recipe: readonly File[];
  readonly manifest: readonly File[];
  readonly earlier: readonly File[];
}

export const BOOK_TITLE = 'Pencil Puzzles';

export const FIRST_FORM: Form = {
  product: 'sheet',
  genres: [GENRES[0].name],
  size: { width: DEFAULT_SIDE, height: DEFAULT_SIDE },
  levels: ['easy'],
  options: {},
  counts: { sheet: 4, 'class set': 1, book: 60 },
  pupils: 25,
  seed: '',
  title: '',
  subtitle: '',
  author: '',
  imprint: '',
  paper: /-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4',
  trim: '6x9',
  answers: 'at the end',
  rules: true,
  qr: false,
  nameLines: false,
  inkSaving: false,
  worked: false,
  largePrint: false,
  hints: false,
  font: [],
  recipe: [],
  manifest: [],
  earlier: [],
};

/** Where QR codes lead. A phone could not reach an app that is served on this machine alone. */
export const PUBLIC_APP = /^(localhost|127\.|\[::1])/.test(location.hostname)
  ? undefined
  : location.origin + location.pathname;

/** A genre's options are offered only while it is the one genre chosen. */
export function optionsOf({ genres, options, size }: Form): Form['options'] {
  return genres.length === 1 ? offeredOptions(ABOUT[genres[0]], size, options) : {};
}

export function orderOf(form: Form, own?: PrintPuzzle): PrintOrder {
  const { product, genres, size, levels, perPage } = form;
  const given = (text: string): string | undefined => (text.trim() === '' ? undefined : text);
  const selection = {
    genre: genres,
    size,
    difficulty: levels,
    count: form.counts[product],
    options: optionsOf(form),
  };
  const common = { selection, seed: form.seed || undefined, font: form.font[0] };
  if (product === 'book' && !own) {
    const {
      trim,
      largePrint,
      hints,
      earlier,
      recipe: [recipe],
      manifest: [manifest],
    } = form;
    const names = {
      title: given(form.title) ?? BOOK_TITLE,
      subtitle: given(form.subtitle),
      author: given(form.author),
      imprint: given(form.imprint),
    };
    const design = { ...names, trim, perPage, largePrint, hints };
    return {
      kind: 'book',
      ...common,
      ...((recipe ?? manifest) && { recipe, manifest, selection: undefined }),
      design,
      earlier,
    };
  }
  const { paper, rules, qr, nameLines, inkSaving, worked } = form;
  const answers = form.answers === 'at the end' ? 'after' : 'none';
  return {
    kind: 'sheet',
    ...common,
    ...(own ? { own, selection: undefined } : { pupils: product === 'class set' ? form.pupils : undefined }),
    options: {
      title: given(form.title),
      paper,
      perPage,
      rules,
      qr,
      appUrl: qr ? PUBLIC_APP : undefined,
      nameLines,
      inkSaving,
      worked,
      answers,
    },
    keyApart: form.answers === 'in a second file',
  };
}

/** The start of each file's name. */
export function stemOf({ title, product, genres }: Form, own?: PrintPuzzle): string {
  const plain = title
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 60)
    .toLowerCase();
  const genre = own?.puzzle.genre ?? (genres.length === 1 ? genres[0] : 'puzzle');
  return plain || `${genre}-${own ? 'sheet' : product.replace(' ', '-')}`;
}
