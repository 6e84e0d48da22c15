import { NO, OPEN, YES } from '../../engine/literal.ts';
import type { Store } from '../../engine/store.ts';
import { IntSet } from '../../base/int-set.ts';
import { type Grid, gridOf, NONE } from '../../geometry/grid.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';

export const NO_CLUE = -1;
const QUESTION_MARK = -2;

/** Numbers that count the unshaded cells in sight, and what one of them sees at present. */
export class Views {
  readonly grid: Grid;
  /** For each cell, its number, `NO_CLUE` or `QUESTION_MARK`. */
  readonly numbers: Int32Array;
  /** By direction, after `measure`: the cells surely seen. */
  readonly least = new Int32Array(4);
  /** The cells that may yet be seen, counted no further than the number. */
  readonly most = new Int32Array(4);
  /** The cells surely seen if the first open cell were unshaded. */
  readonly ifOpened = new Int32Array(4);
  /** After `findAffected`: the numbered cells. */
  readonly affected: Int32Array;
  private readonly listed: IntSet;

  constructor(grid: Grid) {
    this.grid = grid;
    this.numbers = new Int32Array(grid.cellCount).fill(NO_CLUE);
    this.affected = new Int32Array(grid.cellCount);
    this.listed = new IntSet(grid.cellCount);
  }

  static of(puzzle: Puzzle): Views {
    const views = new Views(gridOf(puzzle));
    for (const { cell, value } of puzzle.clues) views.numbers[cell] = value ?? QUESTION_MARK;
    return views;
  }

  measure(value: Int8Array, cell: number): void {
    const { clearance, strides } = this.grid;
    const limit = this.numbers[cell];
    for (let direction = 0; direction < 4; direction++) {
      const stride = strides[direction];
      const room = clearance[4 * cell + direction];
      let at = cell + stride;
      let length = 0;
      for (; length < room && value[at] === NO; at += stride) length++;
      this.least[direction] = length;
      if (length < room && value[at] === OPEN) {
        do {
          length++;
          at += stride;
        } while (length < room && value[at] === NO);
      }
      this.ifOpened[direction] = length;
      for (const end = room < limit ? room : limit; length < end && value[at] !== YES; at += stride) length++;
      this.most[direction] = length;
    }
  }

  /** The cell `distance` steps away, which must be on the grid. */
  cellAt(cell: number, direction: number, distance: number): number {
    return cell + distance * this.grid.strides[direction];
  }

  /** The shaded cell that ends the measured view in a direction, or `NONE`. */
  stopper(value: Int8Array, cell: number, direction: number): number {
    const next = this.grid.neighbour(this.cellAt(cell, direction, this.most[direction]), direction);
    return next !== NONE && value[next] === YES ? next : NONE;
  }

  /**
   * Lists the numbers that look at a cell set since `from`, and returns their count. An unshaded cell
   * counts only with at most `gaps` open cells in between.
   */
  findAffected(store: Store, from: number, gaps: number): number {
    const { numbers, listed, affected } = this;
    const { clearance, strides } = this.grid;
    const { value, trail, visible } = store;
    let count = 0;
    listed.clear();
    for (let index = from; index < visible; index++) {
      const cell = trail[index] >> 1;
      const allowed = value[cell] === YES ? numbers.length : gaps;
      if (numbers[cell] >= 0 && listed.add(cell)) affected[count++] = cell;
      for (let direction = 0; direction < 4; direction++) {
        let open = 0;
        const stride = strides[direction];
        const room = clearance[4 * cell + direction];
        for (let distance = 1, at = cell + stride; distance <= room; distance++, at += stride) {
          if (value[at] === NO) {
            if ((open === 0 || numbers[at] >= distance) && numbers[at] >= 0 && listed.add(at)) {
              affected[count++] = at;
            }
          } else if (value[at] === YES || ++open > allowed) {
            break;
          }
        }
      }
    }
    return count;
  }
}
