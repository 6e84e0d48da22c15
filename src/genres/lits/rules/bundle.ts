import { SMALL_BITS } from '../../../base/bits.ts';
import { type Grid, NONE } from '../../../geometry/grid.ts';
import type { Placement } from './placements.ts';

/** Some placements of one room, with a bit each, so that a mark rules out many of them at once. */
export class Bundle {
  readonly placements: readonly Placement[];
  /** The cells that any of them covers, and for each, those that cover it. */
  readonly cells: number[] = [];
  readonly covering: number[] = [];
  /** The cells around those, and for each, the placements that touch it. */
  readonly rim: number[] = [];
  readonly touching: number[] = [];
  /** By shape: the placements that have it. */
  readonly ofShape = [0, 0, 0, 0];
  /** In fours: some placements, and the three cells, repeated if need be, with which they fill a 2x2 block. */
  private readonly blocks: number[] = [];
  /** Those that fitted when the room was last sifted. */
  live = 0;

  /** `bitsAt` has a zero for each cell, and is left so. */
  constructor(grid: Grid, placements: readonly Placement[], bitsAt: Int32Array) {
    const { cells } = this;
    this.placements = placements;
    for (let index = 0; index < placements.length; index++) {
      const { shape, cells: covered } = placements[index];
      this.ofShape[shape] |= 1 << index;
      for (let at = 0; at < 4; at++) {
        if (bitsAt[covered[at]] === 0) cells.push(covered[at]);
        bitsAt[covered[at]] |= 1 << index;
      }
    }
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      this.covering.push(bitsAt[cell]);
      for (let side = 0; side < 4; side++) {
        this.addContact(grid.neighbours[4 * cell + side], bitsAt, cell);
        this.addBlock(grid, cell, side, bitsAt);
      }
    }
    for (let index = 0; index < cells.length; index++) bitsAt[cells[index]] = 0;
  }

  /** Those that cover no unshaded cell, and all the room's shaded ones, of which there are `shaded`. */
  agreeing(value: Int8Array, shaded: number): number {
    const { cells, covering } = this;
    let bits = (1 << this.placements.length) - 1;
    let covered = 0;
    for (let index = 0; index < cells.length; index++) {
      const mark = value[cells[index]];
      // Without branches: a mark's lowest bit says that it is known, and its sign that it is `NO`.
      bits &= (covering[index] ^ (mark >> 1)) | ((mark & 1) - 1);
      covered += (mark + 1) >> 1;
    }
    return covered === shaded ? bits : 0;
  }

  /** Those that would fill a 2x2 block with shaded cells of other rooms. */
  fillingBlocks(value: Int8Array): number {
    const { blocks } = this;
    let bits = 0;
    for (let at = 0; at < blocks.length; at += 4) {
      const sum = value[blocks[at + 1]] + value[blocks[at + 2]] + value[blocks[at + 3]];
      bits |= blocks[at] & ((2 - sum) >> 31);
    }
    return bits;
  }

  private addContact(beside: number, bitsAt: Int32Array, cell: number): void {
    if (beside === NONE || bitsAt[beside] !== 0) return;
    const known = this.rim.indexOf(beside);
    if (known >= 0) {
      this.touching[known] |= bitsAt[cell];
    } else {
      this.rim.push(beside);
      this.touching.push(bitsAt[cell]);
    }
  }

  private addBlock({ neighbours, diagonals }: Grid, cell: number, side: number, bitsAt: Int32Array): void {
    const a = neighbours[4 * cell + side];
    const b = diagonals[4 * cell + side];
    const c = neighbours[4 * cell + ((side + 1) & 3)];
    if (b === NONE) return;
    // Each block is listed once, by the first of its covered cells.
    if ((bitsAt[a] && a < cell) || (bitsAt[b] && b < cell) || (bitsAt[c] && c < cell)) return;
    const bits = bitsAt[cell] & (bitsAt[a] || -1) & (bitsAt[b] || -1) & (bitsAt[c] || -1);
    const other = bitsAt[a] ? (bitsAt[b] ? c : b) : a;
    if (bits !== 0) this.blocks.push(bits, other, bitsAt[b] ? other : b, bitsAt[c] ? other : c);
  }
}

export function bundlesOf(grid: Grid, placements: readonly Placement[], bitsAt: Int32Array): Bundle[] {
  const bundles: Bundle[] = [];
  for (let first = 0; first < placements.length; first += SMALL_BITS)
    bundles.push(new Bundle(grid, placements.slice(first, first + SMALL_BITS), bitsAt));
  return bundles;
}
