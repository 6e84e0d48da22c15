import * as v from 'valibot';
import type { GradedPuzzle } from '../puzzles.ts';
import { fields, listOf, oneOf, parsed, SWITCH, TEXT, TITLE, textOf } from '../schema.ts';
import { type BookDesign, LONGEST_IMPRINT, PER_PAGE, TRIMS } from '../settings.ts';

export interface BookPuzzle extends GradedPuzzle {
  /** Kept as worded, so that a later release prints the same hints. */
  readonly hints?: readonly string[];
}

export interface Chapter {
  readonly title: string;
  readonly puzzles: readonly BookPuzzle[];
}

/** All that a book's pages depend on. A manifest is a book written as JSON. */
export interface Book extends BookDesign {
  /** The seed that its puzzles were generated from. Nothing printed depends on it. */
  readonly seed?: string;
  readonly sections: readonly Chapter[];
}

export const NAME = v.pipe(TITLE, v.regex(/[^\s\p{C}]/u, 'must have some text'));

/** The fields that recipes and manifests share. */
export const DESIGN = {
  title: NAME,
  subtitle: v.optional(TITLE),
  author: v.optional(TITLE),
  imprint: v.optional(textOf(LONGEST_IMPRINT)),
  trim: v.optional(oneOf(TRIMS)),
  perPage: v.optional(oneOf(PER_PAGE)),
  largePrint: v.optional(SWITCH),
  hints: v.optional(SWITCH),
  seed: v.optional(TEXT),
};

const BOOK = fields({ ...DESIGN, sections: listOf(fields({ title: NAME, puzzles: listOf(v.unknown()) })) });

/** Refuses settings and titles that the book's manifest could not be read back with. */
export function checkBook(book: Book): void {
  parsed(BOOK, book, 'The book', 'option');
}

export function puzzlesOf({ sections }: Book): BookPuzzle[] {
  return sections.flatMap(({ puzzles }) => puzzles);
}
