// Loaded on the first copy or download.
import type { PuzzleDocument } from '../../../src/formats/document.ts';
import { writePuzzle } from '../../../src/formats/write.ts';
import { pictureScene, puzzleToSvg } from '../../../src/render/picture.ts';
import { jobbing } from '../../work/workers.ts';
import { paper } from '../print/paper.ts';
import { sceneToPng } from './png.ts';

const PNG_CELL_SIZE = 80;
/** Phones refuse much larger canvases. */
const PNG_LONGEST_SIDE = 3600;

// Each shows the document's answer, if it has one.

export function text(item: PuzzleDocument): string {
  return `${writePuzzle(item, 'text', { answer: !!item.answer })}\n`;
}

export function svg(item: PuzzleDocument): Blob {
  return new Blob([puzzleToSvg(item, { answer: !!item.answer })], { type: 'image/svg+xml' });
}

export function png({ puzzle, answer }: PuzzleDocument): Promise<Blob> {
  const cellSize = Math.min(PNG_CELL_SIZE, PNG_LONGEST_SIDE / Math.max(puzzle.width, puzzle.height));
  return sceneToPng(pictureScene(puzzle, { answer }), cellSize);
}

export function pdf(item: PuzzleDocument, signal: AbortSignal): Promise<Blob> {
  return jobbing.run((press) => press.picture(item, paper.value), signal);
}
