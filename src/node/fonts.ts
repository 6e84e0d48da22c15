import type { Fonts } from '../render/typeface.ts';
import { packagePath } from './package-root.ts';
import { readWhole } from './read-whole.ts';

export const FONT_PATHS = {
  regular: packagePath('assets/fonts/Inter-Regular.ttf'),
  bold: packagePath('assets/fonts/Inter-SemiBold.ttf'),
};

/** The fonts that ship with the package, and the user's own if a path is given. */
export function loadFonts(extraPath?: string): Fonts {
  return {
    regular: readWhole(FONT_PATHS.regular),
    bold: readWhole(FONT_PATHS.bold),
    extra: extraPath === undefined ? undefined : readWhole(extraPath),
  };
}
