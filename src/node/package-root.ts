import { fileURLToPath } from 'node:url';

/** Both src/node/ and dist/bin/, into which this file is bundled, lie two folders below the root. */
const ROOT = new URL('../../', import.meta.url);

/** The path of a file that ships with the package, such as `assets/fonts` or `dist/site`. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(relative, ROOT));
}
