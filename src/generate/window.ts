import type { Deducer } from '../deduce/deducer.ts';
import { cellOf } from '../deduce/model.ts';
import { literalOf } from '../engine/literal.ts';
import type { Grid } from '../grid/grid.ts';

/** The part of a large grid in which a change is judged first, since most changes fail right there. */
export class Window {
  /** 1 for each variable that is in the window or was known before the change. */
  readonly scope: Uint8Array;
  /** False if it can take in so much of the grid that a look at it first saves nothing. */
  readonly isNarrow: boolean;
  private readonly rows: Int32Array;
  private readonly columns: Int32Array;
  private readonly grid: Grid;
  private readonly deducer: Deducer;
  private readonly radius: number;

  constructor(grid: Grid, deducer: Deducer, radius: number) {
    this.grid = grid;
    this.deducer = deducer;
    this.radius = radius;
    this.isNarrow = 4 * radius * (radius + 1) < grid.cellCount;
    this.scope = new Uint8Array(deducer.answer.length);
    this.rows = Int32Array.from(this.scope, (_, variable) => grid.row(cellOf(grid, variable)));
    this.columns = Int32Array.from(this.scope, (_, variable) => grid.column(cellOf(grid, variable)));
  }

  /** Centres it on a cell, and starts the deducer afresh with all given that is neither inside nor `open`. */
  moveTo(cell: number, open: readonly number[]): void {
    const { scope, rows, columns, radius } = this;
    const { engine, store, answer } = this.deducer;
    const row = this.grid.row(cell);
    const column = this.grid.column(cell);
    engine.reset();
    scope.fill(1);
    for (const variable of open) scope[variable] = 0;
    for (let variable = 0; variable < scope.length; variable++) {
      if (Math.abs(rows[variable] - row) + Math.abs(columns[variable] - column) <= radius)
        scope[variable] = 1;
      else if (scope[variable] === 1) store.assume(literalOf(variable, answer[variable]));
    }
  }
}
