// Loaded on the first copy or download.
import { proxy } from 'comlink';
import type { PuzzleDocument } from '../../../src/formats/document.ts';
import { writePuzzle } from '../../../src/formats/write.ts';
import { puzzleToSvg } from '../../../src/render/picture.ts';
import { printing } from '../../work/workshops.ts';

const PNG_CELL_SIZE = 80;
/** Phones refuse much larger canvases. */
const PNG_LONGEST_SIDE = 3600;

// Each shows the document's answer, if it has one.

export function text(puzzle: PuzzleDocument): string {
  return `${writePuzzle(puzzle, 'text', { answer: !!puzzle.answer })}\n`;
}

export function svg(puzzle: PuzzleDocument, cellSize?: number): Blob {
  return new Blob([puzzleToSvg(puzzle, { answer: !!puzzle.answer, cellSize })], { type: 'image/svg+xml' });
}

export async function png(puzzle: PuzzleDocument): Promise<Blob> {
  const { width, height } = puzzle.puzzle;
  const image = new Image();
  image.src = URL.createObjectURL(
    svg(puzzle, Math.min(PNG_CELL_SIZE, PNG_LONGEST_SIDE / Math.max(width, height))),
  );
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext('2d')?.drawImage(image, 0, 0);
    return await canvas.convertToBlob();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export async function pdf(own: PuzzleDocument, signal: AbortSignal): Promise<Blob> {
  const options = { answers: own.answer ? 'after' : 'none' } as const;
  const [file] = await printing.run(
    (press) =>
      press.produce(
        { kind: 'sheet', own, options },
        proxy(() => {}),
      ),
    signal,
  );
  return file.content;
}
