import type { PuzzleDocument } from '../../formats/document.ts';
import { loadFonts } from '../../node/fonts.ts';
import { type SheetOptions, writePdf } from '../../print/index.ts';
import { layoutAnySize } from '../../print/sheet/oversize.ts';

/** A sheet for each puzzle, or larger pages if a grid needs them. */
export function pdfOf(
  documents: readonly PuzzleDocument[],
  { answer, labels, font }: { readonly answer?: boolean; readonly labels?: boolean; readonly font?: string },
): Promise<Uint8Array> {
  const options: SheetOptions = { perPage: 1, labels, answers: answer ? 'after' : 'none' };
  return writePdf(layoutAnySize(documents, options, loadFonts(font)));
}
