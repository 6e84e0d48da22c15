import { literalOf, NO, OPEN, YES } from '../../engine/literal.ts';
import { BASIC, type Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { NONE } from '../../geometry/grid.ts';
import { Paths } from './paths.ts';
import type { Track } from './track.ts';

export const EARLY_CLOSE = 0;
export const LEFT_OUT = 1;
const NO_LOOP = 2;

/** There is exactly one loop, through all cells that are on it. A site is a cell of a path. */
export class SingleLoop implements Rule {
  readonly tier = BASIC;
  readonly track: Track;
  private readonly paths: Paths;
  /** At each length of the trail: how many cells are known to be on the loop. */
  private readonly onLoop: Int32Array;

  constructor(track: Track) {
    this.track = track;
    this.paths = new Paths(track.grid);
    this.onLoop = new Int32Array(track.variableCount + 1);
  }

  propagateAll(store: Store): void {
    this.propagate(store, 0);
  }

  propagate(store: Store, from: number): void {
    const { paths, onLoop, track } = this;
    const { trail, visible } = store;
    const { blocked } = track;
    const { cellCount } = track.grid;
    paths.takeBack(from);
    const seen = paths.lineCount;
    for (let at = from, count = onLoop[from]; at < visible; at++) {
      const literal = trail[at];
      const variable = literal >> 1;
      if (variable < cellCount) count += literal & 1 & ~blocked[variable];
      else if ((literal & 1) === 0) paths.join(at, track.end(variable, 0), track.end(variable, 1));
      onLoop[at + 1] = count;
    }
    paths.visitSince(seen, this, store);
    if (store.openCount === 0 && paths.lineCount === 0) store.fail(0, NO_LOOP);
  }

  /** The cells of the path or loop through `start`; `lines` gets its literals. */
  follow(value: Int8Array, start: number, lines: number[]): Set<number> {
    const { sides, grid } = this.track;
    const cells = new Set([start]);
    for (const cell of cells) {
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        if (sides[side] === NONE || value[sides[side]] !== YES) continue;
        if (grid.neighbours[side] > cell) lines.push(literalOf(sides[side], YES));
        cells.add(grid.neighbours[side]);
      }
    }
    return cells;
  }

  /** The first cell known to be on the loop that is not among `cells`, or `NONE`. */
  private leftOut(store: Store, cells: ReadonlySet<number>): number {
    const { blocked } = this.track;
    for (let at = 0; at < store.visible; at++) {
      const cell = store.trail[at] >> 1;
      if (cell < blocked.length && store.value[cell] === NO && !blocked[cell] && !cells.has(cell))
        return cell;
    }
    return NONE;
  }

  explain(store: Store, site: number, detail: number, _literal: number, reason: number[]): void {
    if (detail === NO_LOOP) {
      for (let at = 0; at < store.visible; at++) reason.push(store.trail[at]);
      return;
    }
    const other = this.leftOut(store, this.follow(store.value, site, reason));
    if (other !== NONE) reason.push(literalOf(other, NO));
  }

  examinePath(store: Store, a: number, b: number): void {
    const { sides, grid } = this.track;
    if (this.onLoop[store.visible] <= this.paths.length[a]) return;
    for (let side = 4 * a; side < 4 * a + 4; side++) {
      if (grid.neighbours[side] === b && store.value[sides[side]] === OPEN) {
        store.force(sides[side], NO, Math.min(a, b), EARLY_CLOSE);
      }
    }
  }

  examineLoop(store: Store, site: number): void {
    if (this.onLoop[store.visible] > this.paths.length[site]) {
      store.fail(site, EARLY_CLOSE);
      return;
    }
    for (let cell = 0; cell < this.track.grid.cellCount; cell++)
      if (store.value[cell] === OPEN) store.force(cell, YES, site, LEFT_OUT);
  }
}
