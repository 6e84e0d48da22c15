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

  constructor(grid: Grid) {
    this.grid = grid;
    this.answer = new Int8Array(grid.cellCount).fill(NO);
    this.pieceAt = new Int32Array(grid.cellCount).fill(NONE);
  }

  /** Adds pieces at random, each touching an earlier one, until there are `most` or no more fit. */
  pack(random: Random, most: number): void {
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
  fits({ cells, blocks, rim, shape }: Placement): boolean {
    const { answer, pieceAt } = this;
    for (const cell of cells) if (answer[cell] === YES) return false;
    for (let at = 0; at < blocks.length; at += 3) {
      if (answer[blocks[at]] + answer[blocks[at + 1]] + answer[blocks[at + 2]] === 3 * YES) return false;
    }
    for (const cell of rim)
      if (answer[cell] === YES && this.pieces[pieceAt[cell]].shape === shape) return false;
    return true;
  }

  put(index: number, piece: Placement): void {
    this.pieces[index] = piece;
    for (const cell of piece.cells) {
      this.answer[cell] = YES;
      this.pieceAt[cell] = index;
    }
  }

  lift(index: number): void {
    for (const cell of this.pieces[index].cells) this.answer[cell] = NO;
  }

  isConnected(): boolean {
    const { answer, pieceAt, pieces } = this;
    const reached = new Uint8Array(pieces.length);
    const queue = [0];
    reached[0] = 1;
    for (const index of queue) {
      for (const cell of pieces[index].rim) {
        if (answer[cell] !== YES || reached[pieceAt[cell]]) continue;
        reached[pieceAt[cell]] = 1;
        queue.push(pieceAt[cell]);
      }
    }
    return queue.length === pieces.length;
  }
}
