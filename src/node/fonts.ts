import { readFileSync } from 'node:fs';
import type { Fonts } from '../render/typeface.ts';
import { fileProblem } from './file-problem.ts';
import { packagePath } from './package-root.ts';

export const FONT_PATHS = {
  regular: packagePath('assets/fonts/Inter-Regular.ttf'),
  bold: packagePath('assets/fonts/Inter-SemiBold.ttf'),
};

function read(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw fileProblem(error, 'read', path);
  }
}

/** The fonts that ship with the package, and the user's own if a path is given. */
export function loadFonts(extraPath?: string): Fonts {
  return {
    regular: read(FONT_PATHS.regular),
    bold: read(FONT_PATHS.bold),
    extra: extraPath === undefined ? undefined : read(extraPath),
  };
}
