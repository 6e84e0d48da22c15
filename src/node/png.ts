import { Resvg } from '@resvg/resvg-js';
import { FONT_PATHS } from './fonts.ts';

/** Only our own fonts are used, so that a picture is the same on every machine. */
export function svgToPng(svg: string): Uint8Array {
  const font = { loadSystemFonts: false, fontFiles: Object.values(FONT_PATHS), defaultFontFamily: 'Inter' };
  return new Resvg(svg, { font }).render().asPng();
}
