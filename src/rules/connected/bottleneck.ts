import { OPEN } from '../../engine/literal.ts';
import { OVERVIEW, type Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { NONE } from '../../geometry/grid.ts';
import type { Network } from './network.ts';

/** The border counts as found before any cell. */
const BORDER_TIME = 1;

/**
 * An open cell that every path from some member to the rest must pass is a member (Tarjan's cut vertices).
 * A site is a member behind it.
 */
export class Bottleneck implements Rule {
  readonly tier = OVERVIEW;
  readonly network: Network;
  private readonly found: Int32Array;
  /** The earliest time that a cell's subtree can reach without its parent. */
  private readonly low: Int32Array;
  private readonly memberBelow: Int32Array;
  private readonly nextSide: Uint8Array;
  private time = 0;

  constructor(network: Network) {
    const { cellCount } = network.grid;
    this.network = network;
    this.found = new Int32Array(cellCount);
    this.low = new Int32Array(cellCount);
    this.memberBelow = new Int32Array(cellCount);
    this.nextSide = new Uint8Array(cellCount);
  }

  propagateAll(store: Store): void {
    if (store.openCount === 0) return;
    const { network } = this;
    const { cellCount, onBorder } = network.grid;
    this.found.fill(0);
    this.time = BORDER_TIME;
    if (!network.toBorder) {
      const anchor = network.firstMember(store, store.visible);
      if (anchor !== NONE) this.descend(store, anchor);
      return;
    }
    for (let cell = 0; cell < cellCount; cell++) {
      if (onBorder[cell] && this.found[cell] === 0 && store.value[cell] !== -network.member)
        this.descend(store, cell);
    }
  }

  propagate(store: Store): void {
    this.propagateAll(store);
  }

  explain(store: Store, site: number, _detail: number, literal: number, reason: number[]): void {
    this.network.explain(store, site, literal, reason);
  }

  private enter(value: Int8Array, cell: number): void {
    const { network } = this;
    this.found[cell] = ++this.time;
    this.low[cell] = network.toBorder && network.grid.onBorder[cell] ? BORDER_TIME : this.time;
    this.memberBelow[cell] = value[cell] === network.member ? cell : NONE;
    this.nextSide[cell] = 0;
  }

  private descend(store: Store, root: number): void {
    const { found, low, memberBelow, nextSide } = this;
    const { queue: path, member, grid } = this.network;
    const { value } = store;
    let depth = 0;
    path[0] = root;
    this.enter(value, root);
    for (;;) {
      const cell = path[depth];
      if (nextSide[cell] < 4) {
        const next = grid.neighbours[4 * cell + nextSide[cell]++];
        if (next === NONE || value[next] === -member) continue;
        if (found[next] === 0) {
          this.enter(value, next);
          path[++depth] = next;
        } else if (found[next] < low[cell]) {
          low[cell] = found[next];
        }
        continue;
      }
      if (depth === 0) return;
      const parent = path[--depth];
      if (low[cell] < low[parent]) low[parent] = low[cell];
      if (memberBelow[cell] === NONE) continue;
      if (low[cell] >= found[parent] && value[parent] === OPEN)
        store.force(parent, member, memberBelow[cell], 0);
      if (memberBelow[parent] === NONE) memberBelow[parent] = memberBelow[cell];
    }
  }
}
