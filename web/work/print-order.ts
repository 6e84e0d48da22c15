// What passes between the Print page and the press worker.
import type { Group } from '../../src/print/selection.ts';
import type { BookDesign, Layout, PrintPuzzle, Selection, SheetOptions } from '../../src/print/index.ts';

/** Of a book that is given none. */
export const USUAL_TITLE = 'Pencil Puzzles';

interface Common {
  readonly selection?: Selection;
  /** A font file for the characters that Inter lacks. */
  readonly font?: File;
}

export interface SheetOrder extends Common {
  readonly kind: 'sheet';
  readonly options: SheetOptions;
  readonly seed?: string;
  /** Printed if there is no selection. */
  readonly own?: PrintPuzzle;
  /** Makes it a class set. */
  readonly pupils?: number;
  /** Puts the answers in a file of their own. */
  readonly keyApart?: boolean;
}

export interface BookOrder extends Common {
  readonly kind: 'book';
  /** With a file, only what is to differ from it. */
  readonly design: Partial<BookDesign & { readonly seed: string }>;
  /** Either file takes the place of the selection. */
  readonly recipe?: File;
  readonly manifest?: File;
  /** The manifests of earlier volumes. */
  readonly earlier: readonly File[];
}

export type PrintOrder = SheetOrder | BookOrder;

/** An order laid out before its puzzles are made. */
export interface Draft {
  /** One for each PDF. */
  readonly layouts: readonly Layout[];
  /** The puzzles that are still to be made. */
  readonly groups: readonly Group[];
  /** How the last PDF's pages will compare with the draft's, where they depend on those puzzles. */
  readonly estimate?: 'about' | 'more than';
}

/** An order with its puzzles made. */
export interface Edition {
  readonly layouts: readonly Layout[];
  readonly manifest?: string;
  /** If any puzzles were generated. */
  readonly seed?: string;
}

export interface Making {
  /** Used if neither the order nor its recipe has a seed. */
  readonly drawnSeed: string;
  readonly onProgress?: (fraction: number) => void;
}
