import { expose } from 'comlink';
import { looksLikeCode } from '../../src/api/code.ts';
import { grade } from '../../src/api/explain.ts';
import { type GenerateRequest, generate, reprint } from '../../src/api/generate.ts';
import { hint } from '../../src/api/hint.ts';
import type { GeneratedPuzzle } from '../../src/api/results.ts';
import { review } from '../../src/api/review.ts';
import { solve } from '../../src/api/solve.ts';
import type { PuzzleDocument } from '../../src/formats/document.ts';
import { readPuzzles } from '../../src/formats/read.ts';
import { inSteps } from './progress.ts';

/** A reprint code in the place of the seed overrides the rest of the request. */
function make(
  request: GenerateRequest,
  onProgress: (fraction: number) => void,
): GeneratedPuzzle & { seed?: string } {
  const control = { onProgress: inSteps(onProgress) };
  return request.seed && looksLikeCode(request.seed)
    ? reprint(request.seed, control)
    : generate(request, control);
}

function read(input: string | Uint8Array, genre: string): PuzzleDocument[] {
  return typeof input === 'string' && looksLikeCode(input) ? [reprint(input)] : readPuzzles(input, { genre });
}

const engine = { make, solve, grade, review, hint, read };

export type Engine = typeof engine;

expose(engine);
