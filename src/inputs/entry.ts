import { PencilpressError } from '../base/errors.ts';
import type { PuzzleDocument } from '../formats/document.ts';
import { LineError } from '../codecs/refusal.ts';

/**
 * One item of a batch. `line`, counted from 1, is where the puzzle starts or where the fault lies; the
 * error's message does not repeat it.
 */
export type Entry =
  | { readonly line: number; readonly document: PuzzleDocument; readonly error?: undefined }
  | { readonly line: number; readonly error: PencilpressError; readonly document?: undefined };

export function failure(line: number, error: unknown): Entry {
  if (!(error instanceof PencilpressError)) throw error;
  return { line: error instanceof LineError ? error.line : line, error };
}

export function attempt(line: number, read: () => PuzzleDocument): Entry {
  try {
    return { line, document: read() };
  } catch (error) {
    return failure(line, error);
  }
}
