import { NONE } from '../../geometry/grid.ts';
import { type Adjacency, adjacencyOf, type Tiling } from '../../geometry/tiling.ts';

/** A breadth-first search over the open edges of a tiling. It can be run again, and reuses its arrays. */
export class Search {
  readonly tiling: Tiling;
  readonly adjacency: Adjacency;
  /** The cells that were reached, the nearest first. */
  readonly order: Int32Array;
  reached = 0;
  /** By cell: its steps from the root or `NONE`, and the cell and edge by which it was reached. */
  readonly steps: Int32Array;
  readonly parent: Int32Array;
  readonly via: Int32Array;

  constructor(tiling: Tiling) {
    this.tiling = tiling;
    this.adjacency = adjacencyOf(tiling);
    this.order = new Int32Array(tiling.cellCount);
    this.steps = new Int32Array(tiling.cellCount);
    this.parent = new Int32Array(tiling.cellCount);
    this.via = new Int32Array(tiling.cellCount);
  }

  from(root: number, closed: Uint8Array): this {
    const { order, steps, parent, via } = this;
    const { first, edges, cells } = this.adjacency;
    steps.fill(NONE);
    steps[root] = 0;
    parent[root] = NONE;
    via[root] = NONE;
    order[0] = root;
    let reached = 1;
    for (let done = 0; done < reached; done++) {
      const cell = order[done];
      for (let at = first[cell], end = first[cell + 1]; at < end; at++) {
        const next = cells[at];
        if (closed[edges[at]] || steps[next] !== NONE) continue;
        steps[next] = steps[cell] + 1;
        parent[next] = cell;
        via[next] = edges[at];
        order[reached++] = next;
      }
    }
    this.reached = reached;
    return this;
  }
}

/** A maze seen from its shortest route: every other cell hangs on one cell of that. */
export class Survey extends Search {
  /** The cells from the start to the finish. Empty if there is no way. */
  route: number[] = [];
  /** By cell: the place in `route` of the cell that it hangs on, or `NONE` if it cannot be reached. */
  readonly anchor = new Int32Array(this.tiling.cellCount);
  /** By cell: how many cells the longest way that begins with it has, away from the start. */
  readonly depth = new Int32Array(this.tiling.cellCount);

  between(start: number, finish: number, closed: Uint8Array): this {
    const { order, steps, parent, anchor, depth, reached } = this.from(start, closed);
    anchor.fill(NONE);
    depth.fill(1);
    this.route = Array<number>(steps[finish] + 1);
    for (let cell = finish; cell !== NONE && steps[cell] !== NONE; cell = parent[cell]) {
      this.route[steps[cell]] = cell;
      anchor[cell] = steps[cell];
    }
    for (let at = 1; at < reached; at++) {
      const cell = order[at];
      if (anchor[cell] === NONE) anchor[cell] = anchor[parent[cell]];
    }
    for (let at = reached - 1; at > 0; at--) {
      const cell = order[at];
      if (depth[cell] >= depth[parent[cell]]) depth[parent[cell]] = depth[cell] + 1;
    }
    return this;
  }

  /** The route's edges, in rising order. */
  lines(): number[] {
    return [...Int32Array.from(this.route.slice(1), (cell) => this.via[cell]).sort()];
  }
}
