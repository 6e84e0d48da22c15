import type { Store } from '../../engine/store.ts';
import { type Grid, NONE } from '../../geometry/grid.ts';

/**
 * A grid on which every free cell is either shaded or on a loop. The variables are the cells (`YES` for
 * shaded), then the edges (`YES` for a line).
 */
export class Track {
  readonly grid: Grid;
  /** 1 for each cell that is neither shaded nor on the loop. */
  readonly blocked: Uint8Array;
  /** At `4 * cell + direction`: the variable of that edge, or `NONE`. */
  readonly sides: Int32Array;
  readonly variableCount: number;

  constructor(grid: Grid, blocked: Uint8Array) {
    this.grid = grid;
    this.blocked = blocked;
    this.sides = grid.edges.map((edge) => (edge === NONE ? NONE : grid.cellCount + edge));
    this.variableCount = grid.cellCount + grid.edgeCount;
  }

  /** The first (0) or second (1) cell of an edge's variable. */
  end(variable: number, which: number): number {
    return this.grid.ends[2 * (variable - this.grid.cellCount) + which];
  }

  /** Adds the literals of the cell's edges that have the given value, but for the edge `except`. */
  addSides(store: Store, cell: number, wanted: number, except: number, reason: number[]): void {
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const edge = this.sides[side];
      if (edge !== NONE && edge !== except && store.value[edge] === wanted) reason.push(store.fact(edge));
    }
  }
}
