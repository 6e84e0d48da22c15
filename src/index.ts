// The package entry pencilpress. It runs in Node and in browsers.
import type { About } from './genres/about.ts';
import { GENRES as CATALOGUE } from './genres/catalogue.ts';

export type { BatchRequest, SeededPuzzle } from './api/batch.ts';
export { check, type Violation } from './api/check.ts';
export { explain, grade } from './api/explain.ts';
export { type GenerateRequest, generate, generateMany, reprint } from './api/generate.ts';
export { hint } from './api/hint.ts';
export type {
  Explanation,
  GeneratedPuzzle,
  Grade,
  Hint,
  HintOptions,
  Review,
  ReviewOptions,
  Solution,
  SolveOptions,
} from './api/results.ts';
export { review } from './api/review.ts';
export { solve } from './api/solve.ts';
export type { Control } from './base/control.ts';
export { PencilpressError } from './base/errors.ts';
export { type Difficulty, LEVELS, type Level } from './base/levels.ts';
export type { Inference, Step } from './deduce/step.ts';
export type { PuzzleDocument } from './formats/document.ts';
export type { PuzzleJson } from './formats/json.ts';
export { type Entry, type ReadOptions, readPuzzle, readPuzzles, streamPuzzles } from './formats/read.ts';
export { type Format, type WriteOptions, writePuzzle } from './formats/write.ts';
export type { Size } from './grid/grid.ts';
export { cellName } from './grid/names.ts';
export type { Answer, Clue, ClueRef, GenreName, Marks, Puzzle } from './grid/puzzle.ts';
export { type PictureOptions, puzzleToSvg } from './render/picture.ts';

export type Genre = Pick<
  About,
  'name' | 'title' | 'otherNames' | 'summary' | 'rules' | 'variants' | 'options' | 'fewestCells'
>;

export const GENRES: readonly Genre[] = CATALOGUE;
