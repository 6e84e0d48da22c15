import { BLANK, INK, type Layer, type Mark, marksFrom, NO_INK, PENCIL, placesIn } from '../puzzle/layer.ts';
import type { ClueRef, Marks, Puzzle } from '../puzzle/puzzle.ts';

/** All that a player has written, one mark a slot. A greyed clue is `INK`. */
export type Sheet = readonly Mark[];

/** A cell, or one step past the last column or row, where the totals stand. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

/** The number or total printed at a spot. */
export function clueAt(puzzle: Puzzle, { row, column }: Spot): ClueRef | undefined {
  const { width, height, clues, rowTotals, columnTotals } = puzzle;
  if (column === width) return typeof rowTotals[row] === 'number' ? { kind: 'row', row } : undefined;
  if (row === height)
    return typeof columnTotals[column] === 'number' ? { kind: 'column', column } : undefined;
  const cell = row * width + column;
  return column >= 0 && clues.some((clue) => clue.cell === cell) ? { kind: 'cell', cell } : undefined;
}

/**
 * The slots of a puzzle's sheet: the places of each layer, then the clues of the cells, of the rows and of the
 * columns. Saved games depend on this order.
 */
export class Slots {
  readonly puzzle: Puzzle;
  readonly layers: readonly Layer[];
  readonly count: number;
  readonly clues: readonly ClueRef[];
  private readonly starts = new Map<Layer, number>();
  private readonly firstClue: number;

  constructor(puzzle: Puzzle, layers: readonly Layer[]) {
    this.puzzle = puzzle;
    this.layers = layers;
    this.clues = [
      ...puzzle.clues.map(({ cell }) => ({ kind: 'cell', cell }) as const),
      ...puzzle.rowTotals.map((_, row) => ({ kind: 'row', row }) as const),
      ...puzzle.columnTotals.map((_, column) => ({ kind: 'column', column }) as const),
    ];
    this.firstClue = layers.reduce((start, layer) => {
      this.starts.set(layer, start);
      return start + layer.count;
    }, 0);
    this.count = this.firstClue + this.clues.length;
  }

  blank(): Mark[] {
    return Array<Mark>(this.count).fill(BLANK);
  }

  of(layer: Layer, place: number): number {
    return (this.starts.get(layer) ?? Number.NaN) + place;
  }

  ofClue(clue: ClueRef): number {
    const { clues, rowTotals } = this.puzzle;
    if (clue.kind === 'row') return this.firstClue + clues.length + clue.row;
    if (clue.kind === 'column') return this.firstClue + clues.length + rowTotals.length + clue.column;
    return this.firstClue + clues.findIndex(({ cell }) => cell === clue.cell);
  }

  /** Nothing for the slot of a clue. */
  placeAt(slot: number): { layer: Layer; place: number } | undefined {
    for (const [layer, start] of this.starts)
      if (slot < start + layer.count) return { layer, place: slot - start };
    return undefined;
  }

  greyedOn(sheet: Sheet): ClueRef[] {
    return this.clues.filter((_, index) => sheet[this.firstClue + index] === INK);
  }

  marksOn(sheet: Sheet): Marks {
    return marksFrom(this.layers, (layer, mark) => {
      const start = this.of(layer, 0);
      const found: number[] = [];
      for (let place = 0; place < layer.count; place++) if (sheet[start + place] === mark) found.push(place);
      return found;
    });
  }

  /** The slots that `marks` fills, each with its mark. */
  filledBy(marks: Partial<Marks>): [slot: number, mark: Mark][] {
    return this.layers.flatMap((layer) =>
      ([PENCIL, NO_INK, INK] as const).flatMap((mark) =>
        placesIn(layer, marks, mark).map((place): [number, Mark] => [this.of(layer, place), mark]),
      ),
    );
  }
}
