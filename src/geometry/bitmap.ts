import type { Size } from './grid.ts';

/** A picture in black and white. */
export interface Bitmap extends Size {
  /** In reading order: 0 for the background, and anything else for the figure. */
  readonly pixels: ArrayLike<number>;
}

export const LONGEST_BITMAP_SIDE = 512;
/** In bytes. */
export const LARGEST_PICTURE_FILE = 10e6;

/** A colour counts as background if it is this pale in red, green and blue. */
const PALE = 192;
const OPAQUE = 128;

/** The figure of a picture: what is not pale, or else, on a transparent ground, whatever there is. */
export function bitmapOfColours({ width, height }: Size, rgba: ArrayLike<number>): Bitmap {
  const opaque = Uint8Array.from({ length: width * height }, (_, at) => Number(rgba[4 * at + 3] >= OPAQUE));
  const dark = opaque.map(
    (shows, at) => shows & Number(Math.min(rgba[4 * at], rgba[4 * at + 1], rgba[4 * at + 2]) < PALE),
  );
  return { width, height, pixels: dark.includes(1) || !opaque.includes(0) ? dark : opaque };
}
