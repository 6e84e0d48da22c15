import type { Store } from '../../engine/store.ts';
import { NONE } from '../../geometry/grid.ts';
import type { Network } from './network.ts';

/**
 * A network's blocked cells, grouped by contact at sides and corners. The other cells fall apart only when a group
 * closes into a ring. It is a union-find without path compression, so that it can follow the trail back.
 */
export class Barriers {
  private readonly network: Network;
  /** `NONE` for a cell that is passable. The last entry stands for all that lies off the grid. */
  private readonly parent: Int32Array;
  private readonly size: Int32Array;
  /** In pairs: a place on the trail, and a cell that was then blocked or given a parent. */
  private readonly log: Int32Array;
  private logged = 0;

  constructor(network: Network) {
    const { cellCount } = network.grid;
    this.network = network;
    this.parent = new Int32Array(cellCount + 1).fill(NONE);
    this.size = new Int32Array(cellCount + 1).fill(1);
    this.log = new Int32Array(4 * cellCount);
    if (!network.toBorder) this.parent[cellCount] = cellCount;
  }

  /** Takes in the trail from `from` on, in place of what stood there. Returns true if a ring closes. */
  follow(store: Store, from: number): boolean {
    const { value, trail, visible } = store;
    let closes = false;
    this.takeBack(from);
    for (let at = from; at < visible; at++) {
      if (value[trail[at] >> 1] !== this.network.member && this.block(trail[at] >> 1, at)) closes = true;
    }
    return closes;
  }

  private takeBack(position: number): void {
    const { parent, size, log } = this;
    while (this.logged > 0 && log[this.logged - 2] >= position) {
      const cell = log[this.logged - 1];
      if (parent[cell] !== cell) size[parent[cell]] -= size[cell];
      parent[cell] = parent[cell] === cell ? NONE : cell;
      this.logged -= 2;
    }
  }

  /** Around a cell, each stretch between two passable sides is one group already, so one cell of it will do. */
  private block(cell: number, position: number): boolean {
    const { neighbours, diagonals } = this.network.grid;
    let closes = false;
    let enclosed = true;
    this.link(cell, cell, position);
    for (let side = 0; side < 4; side++) {
      if (this.isBlocked(neighbours[4 * cell + side])) continue;
      enclosed = false;
      const corner = diagonals[4 * cell + side];
      const next = this.isBlocked(corner) ? corner : neighbours[4 * cell + ((side + 1) & 3)];
      if (this.isBlocked(next) && !this.join(cell, next, position)) closes = true;
    }
    if (enclosed) this.join(cell, neighbours[4 * cell], position);
    return closes;
  }

  private isBlocked(cell: number): boolean {
    return this.parent[cell === NONE ? this.parent.length - 1 : cell] !== NONE;
  }

  /** Returns false if the two are in one group already. */
  private join(first: number, second: number, position: number): boolean {
    const { size } = this;
    const a = this.rootOf(first);
    const b = this.rootOf(second);
    if (a === b) return false;
    const larger = size[a] > size[b] ? a : b;
    const smaller = a + b - larger;
    size[larger] += size[smaller];
    this.link(smaller, larger, position);
    return true;
  }

  private link(cell: number, parent: number, position: number): void {
    this.parent[cell] = parent;
    this.log[this.logged++] = position;
    this.log[this.logged++] = cell;
  }

  private rootOf(cell: number): number {
    const { parent } = this;
    let root = cell === NONE ? parent.length - 1 : cell;
    while (parent[root] !== root) root = parent[root];
    return root;
  }
}
