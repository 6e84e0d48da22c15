import { Stamps } from '../../base/stamps.ts';
import { OPEN } from '../../engine/literal.ts';
import { BASIC, type Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { NONE } from '../../grid/grid.ts';
import type { Network } from './network.ts';

/** The detail for a full grid without a single member. */
const NO_MEMBER = 1;

/** The front that stands for the border. */
const BORDER = 0;

/** No member is walled off from the rest, and so a walled-off pocket has none. A site is a cell in there. */
export class Reach implements Rule {
  readonly tier = BASIC;
  readonly network: Network;
  /** The newly blocked cells, and those of them already handled. */
  private readonly fresh: Stamps;
  private readonly handled: Stamps;
  /** Those of them that `hasWayRound` takes as blocked: it blocks them one after another. */
  private readonly counted: Stamps;
  private readonly cluster: Int32Array;
  /** Searches spread from all sides of a cluster at once, as fronts that merge where they meet. */
  private readonly frontOf: Int32Array;
  private readonly mergedInto: Int32Array;
  private readonly waiting: Int32Array;

  constructor(network: Network) {
    const { cellCount } = network.grid;
    this.network = network;
    this.fresh = new Stamps(cellCount);
    this.handled = new Stamps(cellCount);
    this.counted = new Stamps(cellCount);
    this.cluster = new Int32Array(cellCount);
    this.frontOf = new Int32Array(cellCount);
    this.mergedInto = new Int32Array(cellCount + 1);
    this.waiting = new Int32Array(cellCount + 1);
  }

  survey(store: Store): void {
    const { network } = this;
    const { queue, visited, member, grid } = network;
    const { value } = store;
    let end = 0;
    visited.clear();
    if (network.toBorder) {
      for (let cell = 0; cell < grid.cellCount; cell++) {
        if (grid.onBorder[cell] && value[cell] !== -member && visited.add(cell)) queue[end++] = cell;
      }
    } else {
      const anchor = network.firstMember(store, store.visible);
      if (anchor === NONE) {
        if (store.openCount === 0) store.fail(0, NO_MEMBER);
        return;
      }
      visited.add(anchor);
      queue[end++] = anchor;
    }
    network.spread(value, 0, end);
    const stranded = network.unvisitedMember(store);
    if (stranded !== NONE) {
      store.fail(stranded, 0);
      return;
    }
    for (let cell = 0; cell < grid.cellCount; cell++) {
      if (value[cell] !== OPEN || !visited.add(cell)) continue;
      queue[0] = cell;
      const size = network.spread(value, 0, 1);
      for (let index = 0; index < size; index++) store.force(queue[index], -member, cell, 0);
    }
  }

  react(store: Store, from: number): void {
    if (this.mayBeSplit(store, from)) this.survey(store);
  }

  explain(store: Store, site: number, detail: number, literal: number, reason: number[]): void {
    if (detail === NO_MEMBER) reason.push(...store.trail);
    else this.network.explain(store, site, literal, reason);
  }

  private mayBeSplit(store: Store, from: number): boolean {
    const { network, fresh, handled } = this;
    const { value, trail, visible } = store;
    if (!network.toBorder && network.firstMember(store, from) === NONE) return true;
    let count = 0;
    fresh.clear();
    handled.clear();
    this.counted.clear();
    for (let at = from; at < visible; at++) {
      if (value[trail[at] >> 1] !== network.member && fresh.add(trail[at] >> 1)) count++;
    }
    // One pass over the grid is cheaper than many local searches.
    if (count * 12 > value.length) return true;
    for (let at = from; count > 0 && at < visible; at++) {
      const cell = trail[at] >> 1;
      if (!fresh.has(cell) || !this.counted.add(cell) || this.hasWayRound(value, cell)) continue;
      if (handled.add(cell) && !this.frontsMeet(value, this.startFronts(value, cell))) return true;
    }
    return false;
  }

  /** Whether the passable cells beside a newly blocked one are still joined by the ring of eight around it. */
  private hasWayRound(value: Int8Array, cell: number): boolean {
    const { neighbours, diagonals } = this.network.grid;
    let arcs = 0;
    let before = this.isPassable(value, neighbours[4 * cell + 3]);
    for (let side = 0; side < 4; side++) {
      const passable = this.isPassable(value, neighbours[4 * cell + side]);
      if (passable && !(before && this.isPassable(value, diagonals[4 * cell + ((side + 3) & 3)]))) arcs++;
      before = passable;
    }
    return arcs <= 1;
  }

  private isPassable(value: Int8Array, cell: number): boolean {
    if (cell === NONE) return this.network.toBorder;
    return value[cell] !== -this.network.member || (this.fresh.has(cell) && !this.counted.has(cell));
  }

  /** Starts a front at each passable cell beside the cluster of newly blocked cells. Returns their count. */
  private startFronts(value: Int8Array, start: number): number {
    const { cluster, network } = this;
    const { queue, visited, member } = network;
    const { neighbours } = network.grid;
    let size = 0;
    let fronts = 0;
    visited.clear();
    cluster[size++] = start;
    for (let index = 0; index < size; index++) {
      for (let side = 4 * cluster[index], stop = side + 4; side < stop; side++) {
        const next = neighbours[side];
        if (next === NONE) continue;
        if (value[next] === -member) {
          if (this.fresh.has(next) && this.handled.add(next)) cluster[size++] = next;
        } else if (visited.add(next)) {
          queue[fronts++] = next;
          this.frontOf[next] = this.mergedInto[fronts] = fronts;
          this.waiting[fronts] = 1;
        }
      }
    }
    return fronts;
  }

  /** Whether all fronts meet, or reach the border, before one of them dies out. */
  private frontsMeet(value: Int8Array, fronts: number): boolean {
    const { frontOf, mergedInto, waiting, network } = this;
    const { queue, visited, member, toBorder } = network;
    const { neighbours } = network.grid;
    let separate = toBorder ? fronts + 1 : fronts;
    for (let index = 0, end = fronts; separate > 1; index++) {
      const cell = queue[index];
      let front = this.rootOf(frontOf[cell]);
      for (let side = 4 * cell; side < 4 * cell + 4 && front !== BORDER; side++) {
        const next = neighbours[side];
        if (next === NONE ? !toBorder : value[next] === -member) continue;
        if (next !== NONE && visited.add(next)) {
          frontOf[next] = front;
          waiting[front]++;
          queue[end++] = next;
          continue;
        }
        const other = next === NONE ? BORDER : this.rootOf(frontOf[next]);
        if (other === front) continue;
        mergedInto[front] = other;
        waiting[other] += waiting[front];
        front = other;
        separate--;
      }
      if (front !== BORDER && --waiting[front] === 0 && separate > 1) return false;
    }
    return true;
  }

  private rootOf(front: number): number {
    let root = front;
    while (this.mergedInto[root] !== root) root = this.mergedInto[root];
    return root;
  }
}
