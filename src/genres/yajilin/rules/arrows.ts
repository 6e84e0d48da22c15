import { IntSet } from '../../../base/int-set.ts';
import { type Grid, NONE } from '../../../geometry/grid.ts';

/** Clues that count the shaded cells in one direction. */
export class Arrows {
  readonly grid: Grid;
  /** For each cell, its arrow's direction or `NONE`, and its number. */
  readonly direction: Int8Array;
  readonly count: Int32Array;
  /** The arrows that lie along each row, then along each column, as linked lists. Kept by `index`. */
  readonly firstInLine: Int32Array;
  readonly nextInLine: Int32Array;
  private readonly rowOf: Int32Array;
  private readonly columnLineOf: Int32Array;
  private readonly listed: IntSet;
  /** Filled by `addWatchers`. */
  readonly affected: Int32Array;
  affectedCount = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.direction = new Int8Array(grid.cellCount).fill(NONE);
    this.count = new Int32Array(grid.cellCount);
    this.firstInLine = new Int32Array(grid.height + grid.width);
    this.nextInLine = new Int32Array(grid.cellCount);
    this.rowOf = this.count.map((_, cell) => grid.row(cell));
    this.columnLineOf = this.count.map((_, cell) => grid.height + grid.column(cell));
    this.listed = new IntSet(grid.cellCount);
    this.affected = new Int32Array(grid.cellCount);
  }

  /** Lists the arrows by line, and all of them as affected. */
  index(): void {
    this.firstInLine.fill(NONE);
    this.clearAffected();
    for (let cell = 0; cell < this.direction.length; cell++) {
      if (this.direction[cell] === NONE) continue;
      const line = this.direction[cell] & 1 ? this.rowOf[cell] : this.columnLineOf[cell];
      this.nextInLine[cell] = this.firstInLine[line];
      this.firstInLine[line] = cell;
      this.affected[this.affectedCount++] = cell;
    }
  }

  clearAffected(): void {
    this.listed.clear();
    this.affectedCount = 0;
  }

  /** Lists as affected the arrows that point at a cell. */
  addWatchers(cell: number): void {
    this.addFromLine(this.rowOf[cell], cell);
    this.addFromLine(this.columnLineOf[cell], cell);
  }

  private addFromLine(line: number, cell: number): void {
    for (let arrow = this.firstInLine[line]; arrow !== NONE; arrow = this.nextInLine[arrow]) {
      const forward = ((this.direction[arrow] + 1) & 2) !== 0;
      if (forward === cell > arrow && this.listed.add(arrow)) this.affected[this.affectedCount++] = arrow;
    }
  }
}
