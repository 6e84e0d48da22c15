import { Stamps } from '../../base/stamps.ts';
import { NO, YES } from '../../engine/literal.ts';
import type { Random } from '../../generate/random.ts';
import { type Grid, NONE } from '../../grid/grid.ts';
import { type Placement, placementsOn } from '../../rules/tetromino/placements.ts';

/** Tetrominoes that obey the rules among themselves, before there are regions. */
export class Layout {
  readonly answer: Int8Array;
  readonly pieces: Placement[] = [];
  private readonly grid: Grid;
  /** For a shaded cell, the index of its piece. */
  private readonly pieceAt: Int32Array;
  private readonly grouped: Stamps;
  private readonly groupOf: Uint8Array;

  constructor(grid: Grid) {
    this.grid = grid;
    this.answer = new Int8Array(grid.cellCount).fill(NO);
    this.grouped = new Stamps(grid.cellCount);
    this.groupOf = new Uint8Array(grid.cellCount);
    this.pieceAt = new Int32Array(grid.cellCount).fill(NONE);
  }

  /** The fullest of some random layouts. Tight layouts leave the fewest second answers to remove. */
  static densest(grid: Grid, random: Random, most: number, tries: number): Layout {
    let best = new Layout(grid);
    for (let left = tries; left > 0 && best.pieces.length < most; left--) {
      const layout = new Layout(grid);
      layout.pack(random, most);
      if (layout.pieces.length > best.pieces.length) best = layout;
    }
    return best;
  }

  /** Adds pieces at random, each touching an earlier one, until there are `most` or no more fit. */
  private pack(random: Random, most: number): void {
    const { grid, answer, pieces } = this;
    let waiting = random.shuffle(
      placementsOn(grid).within([...answer.keys()], new Int32Array(grid.cellCount)),
    );
    for (let before = -1; pieces.length > before; ) {
      before = pieces.length;
      waiting = waiting.filter((piece) => {
        if (pieces.length === most || !this.fits(piece)) return false;
        if (pieces.length > 0 && !piece.rim.some((cell) => answer[cell] === YES)) return true;
        this.put(pieces.length, piece);
        return false;
      });
    }
  }

  /** Whether a piece covers no other, fills no 2x2 block, and touches none of its shape. */
  private fits({ cells, blocks, rim, shape }: Placement): boolean {
    const { answer, pieceAt } = this;
    for (const cell of cells) if (answer[cell] === YES) return false;
    for (let at = 0; at < blocks.length; at += 3) {
      if (answer[blocks[at]] + answer[blocks[at + 1]] + answer[blocks[at + 2]] === 3 * YES) return false;
    }
    for (const cell of rim)
      if (answer[cell] === YES && this.pieces[pieceAt[cell]].shape === shape) return false;
    return true;
  }

  replace(index: number, piece: Placement): void {
    this.lift(index);
    this.put(index, piece);
  }

  private put(index: number, piece: Placement): void {
    this.pieces[index] = piece;
    for (const cell of piece.cells) {
      this.answer[cell] = YES;
      this.pieceAt[cell] = index;
    }
  }

  private lift(index: number): void {
    for (const cell of this.pieces[index].cells) this.answer[cell] = NO;
  }

  /** Those of the candidates that could stand in for a piece, with all pieces still connected. */
  substitutes(index: number, candidates: readonly Placement[]): Placement[] {
    const piece = this.pieces[index];
    this.lift(index);
    let found = candidates.filter((other) => other !== piece && this.fits(other));
    if (found.length > 0) {
      const count = this.groupAround(piece);
      found = found.filter(({ rim }) => this.groupsTouched(rim) === (1 << count) - 1);
    }
    this.put(index, piece);
    return found;
  }

  /** Numbers the groups into which the other pieces fall without a lifted one, and returns their count. */
  private groupAround({ rim }: Placement): number {
    const { answer, pieceAt, pieces, grouped, groupOf } = this;
    let count = 0;
    grouped.clear();
    for (const start of rim) {
      if (answer[start] !== YES || !grouped.add(pieceAt[start])) continue;
      const queue = [pieceAt[start]];
      for (const index of queue) {
        groupOf[index] = count;
        for (const cell of pieces[index].rim)
          if (answer[cell] === YES && grouped.add(pieceAt[cell])) queue.push(pieceAt[cell]);
      }
      count++;
    }
    return count;
  }

  private groupsTouched(rim: readonly number[]): number {
    let bits = 0;
    for (const cell of rim) if (this.answer[cell] === YES) bits |= 1 << this.groupOf[this.pieceAt[cell]];
    return bits;
  }
}
