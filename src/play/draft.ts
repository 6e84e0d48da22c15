import { GESTURES } from '../genres/gestures.ts';
import { type Grid, gridOf, NONE } from '../grid/grid.ts';
import type { Marks, Puzzle } from '../grid/puzzle.ts';
import {
  BLANK,
  clueAt,
  clueSlot,
  edgeSlot,
  hasLines,
  INK,
  type Mark,
  NO_INK,
  type Sheet,
  type Spot,
  slotsOf,
} from './sheet.ts';

/** `shade` and `dot` put their mark on or take it off. `cycle` goes round blank, shaded and dotted. */
export type Pen = 'shade' | 'dot' | 'cycle';

/** A copy of a sheet to write one move on. It passes over marks that have no place where they are put. */
export class Draft {
  readonly puzzle: Puzzle;
  readonly grid: Grid;
  readonly sheet: Mark[];
  private readonly clueCells: ReadonlySet<number>;
  private readonly fills: boolean;

  /** With `fills`, marks spread in the genres that offer it. */
  constructor(puzzle: Puzzle, sheet: Sheet, fills = false) {
    this.puzzle = puzzle;
    this.grid = gridOf(puzzle);
    this.sheet = [...sheet];
    this.clueCells = new Set(puzzle.clues.map(({ cell }) => cell));
    this.fills = fills;
  }

  /** What `pen` would leave in `cell`. */
  nextMark(cell: number, pen: Pen): Mark {
    const mark = this.sheet[cell];
    if (pen === 'shade') return mark === INK ? BLANK : INK;
    if (pen === 'dot' || !this.canMark(cell, INK)) return mark === NO_INK ? BLANK : NO_INK;
    return ((mark + 1) % 3) as Mark;
  }

  canMark(cell: number, mark: Mark): boolean {
    if (this.clueCells.has(cell)) return false;
    const edges = this.grid.edges.subarray(4 * cell, 4 * cell + 4);
    return mark !== INK || !edges.some((edge) => edge !== NONE && this.edgeMark(edge) === INK);
  }

  markCell(cell: number, mark: Mark): void {
    if (!this.canMark(cell, mark)) return;
    const fill = this.fills ? GESTURES[this.puzzle.genre].fill : undefined;
    const before = this.sheet[cell];
    if (mark === BLANK) {
      // Rubbing out takes with it the marks that would have forced this one.
      const cells = fill?.cells(this.puzzle, cell, before !== INK) ?? [cell];
      for (const other of cells) if (this.sheet[other] === before) this.sheet[other] = BLANK;
    } else {
      for (const other of fill?.cells(this.puzzle, cell, mark === INK) ?? [cell]) this.sheet[other] = mark;
    }
  }

  edgeMark(edge: number): Mark {
    return this.sheet[edgeSlot(this.puzzle, edge)];
  }

  canMarkEdge(edge: number, mark: Mark): boolean {
    if (edge === NONE || !hasLines(this.puzzle)) return false;
    const ends = this.grid.ends.subarray(2 * edge, 2 * edge + 2);
    return mark !== INK || ends.every((cell) => !this.clueCells.has(cell) && this.sheet[cell] !== INK);
  }

  markEdge(edge: number, mark: Mark): void {
    if (this.canMarkEdge(edge, mark)) this.sheet[edgeSlot(this.puzzle, edge)] = mark;
  }

  toggleEdge(edge: number, mark: Mark): void {
    if (edge !== NONE) this.markEdge(edge, this.edgeMark(edge) === mark ? BLANK : mark);
  }

  /** A click on one spot: it marks a cell, or greys a clue out and back. */
  press(spot: Spot, pen: Pen): void {
    const clue = clueAt(this.puzzle, spot);
    const cell = this.grid.cellAt(spot.row, spot.column);
    if (clue) {
      const slot = clueSlot(this.puzzle, clue);
      this.sheet[slot] = this.sheet[slot] === INK ? BLANK : INK;
    } else if (cell !== NONE) {
      this.markCell(cell, this.nextMark(cell, pen));
    }
  }

  /** Empties a cell and its four edges. */
  clearCell(cell: number): void {
    this.markCell(cell, BLANK);
    for (let direction = 0; direction < 4; direction++) this.markEdge(this.grid.edge(cell, direction), BLANK);
  }

  /** Copies in marks from a hint or a file. */
  write(marks: Marks): void {
    for (const cell of marks.shaded) this.markCell(cell, INK);
    for (const cell of marks.unshaded) this.markCell(cell, NO_INK);
    for (const edge of marks.lines) this.markEdge(edge, INK);
    for (const edge of marks.crosses) this.markEdge(edge, NO_INK);
  }

  erase(marks: Marks): void {
    for (const [slot] of slotsOf(this.puzzle, marks)) this.sheet[slot] = BLANK;
  }
}
