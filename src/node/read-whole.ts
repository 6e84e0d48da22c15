import { readFileSync, statSync } from 'node:fs';
import { PencilpressError } from '../base/errors.ts';
import { fileProblem } from './file-problem.ts';

/** Room for the largest fonts. */
const LARGEST_FILE = 200e6;

export function readWhole(path: string, largest = LARGEST_FILE): Uint8Array {
  try {
    const stats = statSync(path);
    // A device may never end.
    if (stats.isCharacterDevice() || stats.size > largest) {
      throw new PencilpressError(
        'limit',
        `Cannot read ${path}: it is not a file of up to ${largest / 1e6} MB.`,
      );
    }
    return readFileSync(path);
  } catch (error) {
    throw fileProblem(error, 'read', path);
  }
}
