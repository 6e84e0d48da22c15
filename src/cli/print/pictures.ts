import { PencilpressError } from '../../base/errors.ts';
import type { PuzzleDocument } from '../../formats/document.ts';
import { checkWritable, writeFiles } from '../../node/files.ts';
import { answerOf } from '../../print/puzzles.ts';
import { checkCount } from '../../print/selection.ts';
import { puzzleToSvg } from '../../render/picture.ts';
import type { PICTURE_FORMATS } from '../options.ts';
import { print, tell } from '../terminal.ts';
import { refuseStream, suffixed } from './target.ts';

export interface PictureRequest {
  readonly format: (typeof PICTURE_FORMATS)[number];
  /** Without it, or with `-`, standard output. Several SVG or PNG files are numbered: a-1.svg, a-2.svg. */
  readonly output?: string;
  /** Shows the answers: in SVG and PNG on the grid itself, in PDF on pages of their own. */
  readonly answer?: boolean;
  /** How many documents will come, if that is known, so that a wrong request is refused before they are made. */
  readonly count?: number;
  readonly labels?: boolean;
  readonly cellSize?: number;
  readonly font?: string;
}

const USUAL_CELL = { svg: 40, png: 80 };
const LONGEST_PNG_SIDE = 8000;

function isFile(output: string | undefined): output is string {
  return output !== undefined && output !== '-';
}

function checkTarget({ format, output }: PictureRequest, count: number): void {
  checkCount(count, 'puzzles');
  const fileCount = format === 'pdf' ? 1 : count;
  if (isFile(output)) {
    refuseStream(output, fileCount);
    return checkWritable(output);
  }
  if (fileCount > 1) {
    throw new PencilpressError(
      'option',
      `Each ${format} picture needs a file of its own: add --output puzzle.${format}, and they will be numbered.`,
    );
  }
  if (format !== 'svg' && process.stdout.isTTY) {
    throw new PencilpressError(
      'option',
      `A ${format} file cannot be shown in a terminal: add --output puzzle.${format}.`,
    );
  }
}

async function picturesOf(
  documents: readonly PuzzleDocument[],
  request: PictureRequest,
): Promise<(string | Uint8Array)[]> {
  const { format, answer, labels } = request;
  if (format === 'pdf') return [await (await import('./pdf-picture.ts')).pdfOf(documents, request)];
  const svgToPng = format === 'png' ? (await import('../../node/png.ts')).svgToPng : undefined;
  return documents.map((document) => {
    const { width, height } = document.puzzle;
    const largest = Math.floor(LONGEST_PNG_SIDE / (Math.max(width, height) + 3));
    const cellSize = request.cellSize ?? Math.min(largest, USUAL_CELL[format]);
    if (svgToPng && cellSize > largest) {
      throw new PencilpressError(
        'limit',
        `A PNG of a ${width}x${height} grid takes a --cell-size of at most ${largest}.`,
      );
    }
    const svg = puzzleToSvg(document, { answer, labels, cellSize });
    return svgToPng ? svgToPng(svg) : svg;
  });
}

/** Writes puzzles as SVG or PNG, one a file, or as one PDF with a puzzle a page. */
export async function writePictures(
  source: AsyncIterable<PuzzleDocument> | Iterable<PuzzleDocument>,
  request: PictureRequest,
): Promise<void> {
  const { output } = request;
  checkTarget(request, request.count ?? 1);
  const read: PuzzleDocument[] = [];
  for await (const document of source) checkCount(read.push(document), 'puzzles');
  checkTarget(request, read.length);
  const documents = read.map((document, index) =>
    request.answer
      ? { ...document, answer: answerOf(document, read.length > 1 ? `Puzzle ${index + 1}` : 'The puzzle') }
      : document,
  );
  const pictures = await picturesOf(documents, request);
  if (!isFile(output)) return print(pictures[0]);

  const digits = String(pictures.length).length;
  const paths = pictures.map((_, index) =>
    pictures.length > 1 ? suffixed(output, String(index + 1).padStart(digits, '0')) : output,
  );
  writeFiles(pictures.map((picture, index) => [paths[index], picture]));
  if (paths.length > 1) tell(`Wrote ${paths[0]} to ${paths[paths.length - 1]}.`);
}
