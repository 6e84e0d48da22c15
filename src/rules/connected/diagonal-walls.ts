import { IntSet } from '../../base/int-set.ts';
import { literalOf, NO, OPEN, YES } from '../../engine/literal.ts';
import { BASIC, type Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { type Grid, NONE } from '../../geometry/grid.ts';

const BORDER = -2;

/**
 * Where shaded cells never touch, the unshaded ones are connected just if no diagonal chain of shaded cells
 * forms a ring or joins the border to itself. A site is the cell that would close such a wall.
 */
export class DiagonalWalls implements Rule {
  readonly tier = BASIC;
  private readonly grid: Grid;
  /** How many separate stretches of the border each cell touches: two only on a grid one cell wide. */
  private readonly contacts: Uint8Array;
  private readonly labelled: IntSet;
  private readonly checked: IntSet;
  /** For a labelled cell: `BORDER` if its chain touches the border, or else the chain's first cell. */
  private readonly chain: Int32Array;
  private readonly queue: Int32Array;
  private queued = 0;
  private readonly nearChains = new Int32Array(5);

  constructor(grid: Grid) {
    this.grid = grid;
    this.contacts = grid.onBorder.slice();
    if (grid.width === 1 || grid.height === 1) this.contacts.fill(2, 1, grid.cellCount - 1);
    this.labelled = new IntSet(grid.cellCount);
    this.checked = new IntSet(grid.cellCount);
    this.chain = new Int32Array(grid.cellCount);
    this.queue = new Int32Array(grid.cellCount);
  }

  propagateAll(store: Store): void {
    this.propagate(store, 0);
    for (let cell = 0; cell < this.contacts.length; cell++) {
      if (this.contacts[cell] === 2) store.force(cell, NO, cell, 0);
    }
  }

  propagate(store: Store, from: number): void {
    const { diagonals } = this.grid;
    const { value, trail } = store;
    this.labelled.clear();
    this.checked.clear();
    this.queued = 0;
    for (let at = from; at < store.visible; at++) {
      const cell = trail[at] >> 1;
      if (value[cell] === YES && !this.labelled.has(cell) && !this.label(value, cell)) store.fail(cell, 0);
    }
    for (let index = 0, changed = this.queued; index < changed; index++) {
      for (let corner = 0; corner < 4; corner++) {
        const cell = diagonals[4 * this.queue[index] + corner];
        if (cell === NONE || value[cell] !== OPEN || !this.checked.add(cell)) continue;
        if (this.wouldClose(value, cell)) store.force(cell, NO, cell, 0);
      }
    }
  }

  /** Whether shading an unshaded or open cell would close a wall. */
  closesWall(value: Int8Array, cell: number): boolean {
    this.labelled.clear();
    this.queued = 0;
    return this.wouldClose(value, cell);
  }

  /** The shaded cells of the wall that `site` closes. */
  wall(value: Int8Array, site: number): number[] {
    const wall = new Set([site]);
    const corners = (cell: number): Int32Array => this.grid.diagonals.subarray(4 * cell, 4 * cell + 4);
    for (const cell of wall)
      for (const other of corners(cell)) if (other !== NONE && value[other] === YES) wall.add(other);
    const twigs = [...wall];
    for (const cell of twigs) {
      let links = this.contacts[cell];
      for (const other of corners(cell)) if (wall.has(other)) links++;
      if (links < 2 && wall.delete(cell)) twigs.push(...corners(cell).filter((other) => wall.has(other)));
    }
    return [...wall].filter((cell) => value[cell] === YES);
  }

  explain(store: Store, site: number, _detail: number, _literal: number, reason: number[]): void {
    for (const cell of this.wall(store.value, site)) reason.push(literalOf(cell, YES));
  }

  private wouldClose(value: Int8Array, cell: number): boolean {
    const { nearChains } = this;
    let count = 0;
    if (this.contacts[cell] > 0) nearChains[count++] = BORDER;
    const { diagonals } = this.grid;
    let shaded = count;
    for (let corner = 4 * cell; corner < 4 * cell + 4; corner++) {
      if (diagonals[corner] !== NONE && value[diagonals[corner]] === YES) shaded++;
    }
    if (shaded < 2) return false;
    for (let corner = 4 * cell; corner < 4 * cell + 4; corner++) {
      const other = diagonals[corner];
      if (other === NONE || value[other] !== YES) continue;
      if (!this.labelled.has(other)) this.label(value, other);
      for (let index = 0; index < count; index++) if (nearChains[index] === this.chain[other]) return true;
      nearChains[count++] = this.chain[other];
    }
    return false;
  }

  /** Labels the chain through a shaded cell. Returns false if it is already a closed wall. */
  private label(value: Int8Array, start: number): boolean {
    const { queue, labelled } = this;
    const { diagonals } = this.grid;
    const first = this.queued;
    let end = first;
    let linkEnds = 0;
    let contacts = 0;
    labelled.add(start);
    queue[end++] = start;
    for (let index = first; index < end; index++) {
      const cell = queue[index];
      contacts += this.contacts[cell];
      for (let corner = 4 * cell; corner < 4 * cell + 4; corner++) {
        const other = diagonals[corner];
        if (other === NONE || value[other] !== YES) continue;
        linkEnds++;
        if (labelled.add(other)) queue[end++] = other;
      }
    }
    for (let index = first; index < end; index++) this.chain[queue[index]] = contacts > 0 ? BORDER : start;
    this.queued = end;
    return contacts < 2 && linkEnds < 2 * (end - first);
  }
}
