import type { BookDesign, PrintPuzzle, Selection, SheetOptions } from '../../src/print/index.ts';

interface Common {
  readonly selection?: Selection;
  readonly seed?: string;
  /** A font file for the characters that Inter lacks. */
  readonly font?: File;
}

export interface SheetOrder extends Common {
  readonly kind: 'sheet';
  readonly options: SheetOptions;
  /** Printed if there is no selection. */
  readonly own?: PrintPuzzle;
  /** Makes it a class set. */
  readonly pupils?: number;
  /** Puts the answers in a file of their own. */
  readonly keyApart?: boolean;
}

export interface BookOrder extends Common {
  readonly kind: 'book';
  readonly design: BookDesign;
  /** Either file takes the place of the selection and the design. */
  readonly recipe?: File;
  readonly manifest?: File;
  /** The manifests of earlier volumes. */
  readonly earlier: readonly File[];
}

/** What the page asks of the press worker. */
export type PrintOrder = SheetOrder | BookOrder;
