// Reads a user's PNG or SVG as a bitmap.
import { Resvg } from '@resvg/resvg-js';
import { located, PencilpressError, refuseInput } from '../base/errors.ts';
import {
  type Bitmap,
  bitmapOfColours,
  LARGEST_PICTURE_FILE,
  LONGEST_BITMAP_SIDE,
} from '../geometry/bitmap.ts';
import { readWhole } from './read-whole.ts';
import { OWN_FONTS } from './png.ts';

/** A small file can unpack to a huge picture. */
const LONGEST_PNG_SIDE = 5000;
const PNG_START = '89504e470d0a1a0a0000000d49484452';
const PNG_HEADER = 24;
/** The only elements through which the renderer opens a file, and the entities that could spell them. */
const REFERS_ELSEWHERE = /[<:](?:image|feImage)[\s/>]|<!ENTITY/;

function pngAsSvg(bytes: Buffer): string {
  const [width, height] = [16, 20].map((at) => bytes.readUInt32BE(at));
  if (Math.max(width, height) > LONGEST_PNG_SIDE) {
    throw new PencilpressError(
      'limit',
      `The picture is ${width}x${height} pixels, past the limit of ${LONGEST_PNG_SIDE} a side.`,
    );
  }
  const size = `width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="data:image/png;base64,${bytes.toString('base64')}"/></svg>`;
}

function svgOf(bytes: Buffer): string {
  if (bytes.length >= PNG_HEADER && bytes.toString('hex', 0, PNG_START.length / 2) === PNG_START)
    return pngAsSvg(bytes);
  const text = new TextDecoder().decode(bytes);
  if (!/[<:]svg[\s>]/.test(text)) refuseInput('This is not a PNG or SVG picture.');
  if (REFERS_ELSEWHERE.test(text))
    refuseInput('The SVG has an image or an entity in it, which could name another file. Save it as a PNG.');
  return text;
}

function rendered(svg: string): Bitmap {
  const options = { font: OWN_FONTS, logLevel: 'off' } as const;
  const { width, height } = new Resvg(svg, options);
  const fitTo = { mode: width >= height ? 'width' : 'height', value: LONGEST_BITMAP_SIDE } as const;
  const image = new Resvg(svg, { ...options, fitTo }).render();
  const rgba = image.pixels;
  // The renderer multiplies colours by their opacity, which would make the soft edge of a pale figure dark.
  for (let at = 0; at < rgba.length; at++) {
    const opacity = rgba[at | 3];
    if (at % 4 < 3 && opacity > 0) rgba[at] = Math.min(255, (255 * rgba[at]) / opacity);
  }
  return bitmapOfColours(image, rgba);
}

export function readPicture(path: string): Bitmap {
  const bytes = Buffer.from(readWhole(path, LARGEST_PICTURE_FILE));
  return located(path, () => {
    const svg = svgOf(bytes);
    try {
      return rendered(svg);
    } catch (error) {
      return refuseInput(
        `The picture is damaged: ${error instanceof Error ? error.message : String(error)}.`,
      );
    }
  });
}
