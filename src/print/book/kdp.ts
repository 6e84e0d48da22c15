// What Amazon KDP asks of a paperback's interior.
import type { Area } from '../page/card.ts';
import type { Trim } from '../settings.ts';

export const INCH = 72;
export const FEWEST_PAGES = 24;

/** The least inner margin, in inches, for books of up to so many pages. */
const GUTTERS = [
  { pages: 150, inches: 0.375 },
  { pages: 300, inches: 0.5 },
  { pages: 500, inches: 0.625 },
  { pages: 700, inches: 0.75 },
  { pages: Infinity, inches: 0.875 },
];

export function gutterFor(pageCount: number): number {
  return INCH * GUTTERS.filter(({ pages }) => pageCount <= pages)[0].inches;
}

export function sizeOf(trim: Trim): Area {
  const [width, height] = trim.split('x').map((inches) => INCH * Number(inches));
  return { width, height };
}

export function mostPages(trim: Trim): number {
  return sizeOf(trim).width >= 8.5 * INCH ? 590 : 828;
}
