import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { PencilpressError } from '../../base/errors.ts';
import { checkWritable } from '../../node/files.ts';

export function withoutEnding(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}

/** With `-suffix` before its ending. */
export function suffixed(path: string, suffix: string): string {
  return `${withoutEnding(path)}-${suffix}${extname(path)}`;
}

/** Refuses, before any work, files that cannot be written. Those whose names were not chosen are not replaced. */
export function checkPdfTargets(paths: readonly [pdf: string, ...others: string[]], isChosen: boolean): void {
  if (!/\.pdf$/i.test(paths[0]) && (extname(paths[0]) !== '' || paths[0] === '-')) {
    throw new PencilpressError(
      'option',
      `This command writes a PDF file, so --output cannot be ${paths[0]}.`,
    );
  }
  for (const path of paths) {
    if (!isChosen && existsSync(path)) {
      throw new PencilpressError(
        'option',
        `${path} is there already. Give --output, to replace it or to name another file.`,
      );
    }
    checkWritable(path);
  }
}
