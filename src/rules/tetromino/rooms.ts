import { Stamps } from '../../base/stamps.ts';
import { NO, YES } from '../../engine/literal.ts';
import { type Grid, NONE } from '../../grid/grid.ts';
import type { Placement } from './placements.ts';

export interface Room {
  readonly cells: readonly number[];
  readonly placements: readonly Placement[];
}

/** Why a placement is out, if it is. */
export const FITS = 0;
export const MISSES_MARKS = 1;
export const FILLS_BLOCK = 2;
export const TOUCHES_TWIN = 3;

/** Regions that each hold one tetromino, and which placements the marks leave them. */
export class Rooms {
  readonly grid: Grid;
  /** Each cell's room, or `NONE`. */
  readonly roomOf: Int32Array;
  readonly rooms: Room[];
  private readonly looked: Stamps;
  private readonly finishedAs: (Placement | null)[];

  constructor(grid: Grid, roomOf: Int32Array, rooms: Room[]) {
    this.grid = grid;
    this.roomOf = roomOf;
    this.rooms = rooms;
    this.looked = new Stamps(grid.cellCount);
    this.finishedAs = Array<Placement | null>(grid.cellCount).fill(null);
  }

  /** Call this first whenever the values may have changed. */
  refresh(): void {
    this.looked.clear();
  }

  shadedCount(value: Int8Array, room: number): number {
    const { cells } = this.rooms[room];
    let count = 0;
    for (let index = 0; index < cells.length; index++) if (value[cells[index]] === YES) count++;
    return count;
  }

  /** The room's tetromino, if all four of its cells are shaded. */
  finished(value: Int8Array, room: number): Placement | null {
    if (!this.looked.add(room)) return this.finishedAs[room];
    this.finishedAs[room] = null;
    if (this.shadedCount(value, room) < 4) return null;
    const { placements } = this.rooms[room];
    for (let index = 0; index < placements.length; index++) {
      const { cells } = placements[index];
      if (value[cells[0]] + value[cells[1]] + value[cells[2]] + value[cells[3]] === 4 * YES) {
        this.finishedAs[room] = placements[index];
        break;
      }
    }
    return this.finishedAs[room];
  }

  /** `shaded` is the number of shaded cells in the placement's room. */
  judge(value: Int8Array, placement: Placement, shaded: number): number {
    const { cells, rim } = placement;
    const a = value[cells[0]];
    const b = value[cells[1]];
    const c = value[cells[2]];
    const d = value[cells[3]];
    if ((a | b | c | d) === NO || a + b + c + d !== shaded) return MISSES_MARKS;
    let first = 0;
    while (first < rim.length && value[rim[first]] !== YES) first++;
    if (first === rim.length) return FITS;
    if (this.filledBlock(value, placement) !== NONE) return FILLS_BLOCK;
    return this.twin(value, placement) ? TOUCHES_TWIN : FITS;
  }

  /** Where in `placement.blocks` a block starts that it would fill, or `NONE`. */
  filledBlock(value: Int8Array, { blocks }: Placement): number {
    for (let at = 0; at < blocks.length; at += 3) {
      if (value[blocks[at]] + value[blocks[at + 1]] + value[blocks[at + 2]] === 3 * YES) return at;
    }
    return NONE;
  }

  /** A finished tetromino of the same shape that the placement would touch. */
  twin(value: Int8Array, { rim, shape, cells }: Placement): Placement | null {
    const own = this.roomOf[cells[0]];
    for (let index = 0; index < rim.length; index++) {
      const room = this.roomOf[rim[index]];
      if (value[rim[index]] !== YES || room === NONE || room === own) continue;
      const other = this.finished(value, room);
      if (other !== null && other.shape === shape && other.cells.includes(rim[index])) return other;
    }
    return null;
  }

  /** Fills `live` with the room's placements that fit, and returns their count. */
  collect(value: Int8Array, room: number, live: Placement[]): number {
    const { placements } = this.rooms[room];
    const shaded = this.shadedCount(value, room);
    let count = 0;
    for (let index = 0; index < placements.length; index++) {
      if (this.judge(value, placements[index], shaded) === FITS) live[count++] = placements[index];
    }
    return count;
  }
}
