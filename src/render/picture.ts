import { validateMarks, validatePuzzle } from '../api/validate.ts';
import { PencilpressError } from '../base/errors.ts';
import { quoted } from '../base/wording.ts';
import type { PuzzleDocument } from '../formats/document.ts';
import { writeLink } from '../formats/link.ts';
import { ABOUT, rulesOf } from '../genres/catalogue.ts';
import { type DrawOptions, drawPuzzle } from '../genres/draw.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { NO_MARKS } from '../puzzle/marks.ts';
import type { Scene } from '../scene/scene.ts';
import { sceneToSvg } from './svg.ts';

export interface PictureOptions {
  /** Shows the document's answer. Without it, any marks are shown. */
  readonly answer?: boolean;
  /** Adds column letters and row numbers. */
  readonly labels?: boolean;
  /** A cell's side in pixels. The default is 40. */
  readonly cellSize?: number;
}

const BORDER = 0.25;

/** A puzzle with a narrow border round it. */
export function pictureScene(puzzle: Puzzle, options: DrawOptions): Scene {
  const { x, y, width, height, shapes } = drawPuzzle(puzzle, options);
  return { x: x - BORDER, y: y - BORDER, width: width + 2 * BORDER, height: height + 2 * BORDER, shapes };
}

/** A puzzle as an SVG file that stands alone, with a title and a description. */
export function puzzleToSvg(document: PuzzleDocument, options: PictureOptions = {}): string {
  const { puzzle, marks, title, difficulty, code } = document;
  const { labels, cellSize = 40 } = options;
  if (!Number.isFinite(cellSize) || cellSize <= 0) {
    throw new PencilpressError('option', `cellSize must be a number above 0, not ${quoted(cellSize)}.`);
  }
  const answer = options.answer ? document.answer : undefined;
  validatePuzzle(puzzle);
  validateMarks(puzzle, { ...NO_MARKS, ...(answer ?? marks) });
  const scene = pictureScene(puzzle, { answer, marks, labels });
  const kind = [ABOUT[puzzle.genre].title, `${puzzle.width}x${puzzle.height}`, difficulty]
    .filter(Boolean)
    .join(', ');
  return sceneToSvg(scene, {
    title: `${title ?? kind}${answer ? ': answer' : ''}`,
    description: [
      `${kind}.`,
      ...rulesOf(puzzle),
      ...(code ? [`Reprint code ${code}.`] : []),
      writeLink(puzzle),
    ].join(' '),
    scale: cellSize,
  });
}
