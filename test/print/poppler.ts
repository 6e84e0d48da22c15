// Reads PDFs with Poppler's tools, which share no code with the writer.
import { execFileSync } from 'node:child_process';

export function poppler(tool: string, pdf: Uint8Array, ...args: string[]): Buffer {
  try {
    return execFileSync(tool, args, { input: pdf, maxBuffer: 2 ** 28 });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ENOENT') throw cause;
    throw new Error(`These tests need ${tool}. Install Poppler (Debian: poppler-utils).`, { cause });
  }
}

export function textOf(pdf: Uint8Array): string {
  return poppler('pdftotext', pdf, '-raw', '-', '-').toString();
}

/** Shades from 0, black, to 255, in reading order. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** `page` is counted from 0. */
export function rasterOf(pdf: Uint8Array, page: number, pixelsAPoint: number): Raster {
  const number = String(page + 1);
  const file = poppler(
    'pdftoppm',
    pdf,
    '-gray',
    '-r',
    String(72 * pixelsAPoint),
    '-f',
    number,
    '-l',
    number,
    '-',
  );
  const [width, height] = file.toString('latin1', 3, 20).split(/\s/).map(Number);
  return { width, height, pixels: file.subarray(-width * height) };
}
