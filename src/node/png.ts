import { Resvg } from '@resvg/resvg-js';
import { FONT_PATHS } from './fonts.ts';

/** Only our own fonts are used, so that a picture is the same on every machine. */
export const OWN_FONTS = {
  loadSystemFonts: false,
  fontFiles: Object.values(FONT_PATHS),
  defaultFontFamily: 'Inter',
};

export function svgToPng(svg: string): Uint8Array {
  return new Resvg(svg, { font: OWN_FONTS }).render().asPng();
}
