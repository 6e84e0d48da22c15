import { NO, OPEN, YES } from '../../../engine/literal.ts';
import { PATTERN, type Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import { NONE } from '../../../geometry/grid.ts';
import type { Arrows } from './arrows.ts';
import type { Track } from '../../../rules/loop/track.ts';

const IMPOSSIBLE = -1000;

/**
 * Packs an arrow's shaded cells with two more facts. A later arrow that points the same way accounts for
 * all beyond it. And a free cell that cannot be crossed sideways cannot lie between two shaded cells.
 * A site is the arrow's cell.
 */
export class ArrowSpacing implements Rule {
  readonly tier = PATTERN;
  readonly arrows: Arrows;
  private readonly track: Track;
  /** After `measure`: the cells up to the next like arrow, and which of them are narrow. */
  readonly cells: Int32Array;
  readonly narrow: Uint8Array;
  length = 0;
  /** That next arrow, or `NONE`. */
  partner = NONE;
  /** For each cell, the most that fit up to it and from it on, if it is shaded. */
  private readonly upTo: Int32Array;
  private readonly fromOn: Int32Array;

  constructor(arrows: Arrows, track: Track) {
    const longest = Math.max(arrows.grid.width, arrows.grid.height);
    this.arrows = arrows;
    this.track = track;
    this.cells = new Int32Array(longest);
    this.narrow = new Uint8Array(longest);
    this.upTo = new Int32Array(longest);
    this.fromOn = new Int32Array(longest);
  }

  propagateAll(store: Store): void {
    this.arrows.index();
    this.examineAffected(store);
  }

  propagate(store: Store, from: number): void {
    const { arrows, track } = this;
    const { value, trail } = store;
    arrows.clearAffected();
    for (let at = from; at < store.visible; at++) {
      const variable = trail[at] >> 1;
      if (variable < arrows.grid.cellCount) {
        arrows.addWatchers(variable);
      } else if (value[variable] === NO) {
        arrows.addWatchers(track.end(variable, 0));
        arrows.addWatchers(track.end(variable, 1));
      }
    }
    this.examineAffected(store);
  }

  /** Returns how many shaded cells the arrow's stretch must hold. */
  measure(value: Int8Array, arrow: number): number {
    const { direction: directions, count, grid } = this.arrows;
    const { sides, blocked } = this.track;
    const direction = directions[arrow];
    let cell = grid.neighbours[4 * arrow + direction];
    for (this.length = 0; cell !== NONE && directions[cell] !== direction; this.length++) {
      const left = sides[4 * cell + (direction ^ 1)];
      const right = sides[4 * cell + (direction ^ 3)];
      const crossable = left !== NONE && right !== NONE && value[left] !== NO && value[right] !== NO;
      this.cells[this.length] = cell;
      this.narrow[this.length] = crossable || blocked[cell] ? 0 : 1;
      cell = grid.neighbours[4 * cell + direction];
    }
    this.partner = cell;
    return count[arrow] - (cell === NONE ? 0 : count[cell]);
  }

  explain(store: Store, arrow: number, _detail: number, _literal: number, reason: number[]): void {
    const { value } = store;
    const direction = this.arrows.direction[arrow];
    this.measure(value, arrow);
    for (let index = 0; index < this.length; index++) {
      const cell = this.cells[index];
      if (value[cell] !== OPEN) reason.push(store.fact(cell));
      if (!this.mattersAsNarrow(value, index)) continue;
      const edges = [1, 3].map((turn) => this.track.sides[4 * cell + (direction ^ turn)]);
      if (!edges.includes(NONE)) reason.push(store.fact(value[edges[0]] === NO ? edges[0] : edges[1]));
    }
  }

  /** Whether the measured cell is narrow and lies between two that may be shaded. */
  mattersAsNarrow(value: Int8Array, index: number): boolean {
    const { cells } = this;
    const inner = index > 0 && index + 1 < this.length;
    return (
      inner && this.narrow[index] === 1 && value[cells[index - 1]] !== NO && value[cells[index + 1]] !== NO
    );
  }

  private examineAffected(store: Store): void {
    for (let index = 0; index < this.arrows.affectedCount; index++)
      this.examine(store, this.arrows.affected[index]);
  }

  private examine(store: Store, arrow: number): void {
    const { value } = store;
    const { cells, upTo, fromOn } = this;
    const wanted = this.measure(value, arrow);
    const { length } = this;
    let shaded = 0;
    let open = 0;
    for (let index = 0; index < length; index++) {
      if (value[cells[index]] === YES) shaded++;
      else if (value[cells[index]] === OPEN) open++;
    }
    const most = shaded >= wanted || open === 0 ? shaded : this.pack(value, upTo, 0, 1);
    if (shaded > wanted || most < wanted) {
      store.fail(arrow, 0);
      return;
    }
    if (open === 0) return;
    if (shaded < wanted) this.pack(value, fromOn, length - 1, -1);
    for (let index = 0; index < length; index++) {
      if (value[cells[index]] !== OPEN) continue;
      if (shaded === wanted || upTo[index] + fromOn[index] - 1 < wanted)
        store.force(cells[index], NO, arrow, 0);
      else if (most === wanted && this.isOnlyPlace(index, wanted)) store.force(cells[index], YES, arrow, 0);
    }
  }

  /** In a full packing, whether no other cell can be the same one in order, say the third. */
  private isOnlyPlace(index: number, wanted: number): boolean {
    const { upTo, fromOn } = this;
    for (let other = 0; other < this.length; other++) {
      if (other !== index && upTo[other] === upTo[index] && upTo[other] + fromOn[other] - 1 === wanted)
        return false;
    }
    return true;
  }

  /** Fills `best`, walking from one end. Returns the most shaded cells that fit in all. */
  private pack(value: Int8Array, best: Int32Array, start: number, step: number): number {
    const { cells, narrow } = this;
    // The most so far if the last shaded cell is one back, two back, or further.
    let oneBack = IMPOSSIBLE;
    let twoBack = IMPOSSIBLE;
    let further = 0;
    for (let index = start, left = this.length; left > 0; index += step, left--) {
      const here = value[cells[index]];
      const before = Math.max(further, twoBack < 0 || narrow[index - step] ? IMPOSSIBLE : twoBack);
      best[index] = here === NO ? IMPOSSIBLE : before + 1;
      further = here === YES ? IMPOSSIBLE : Math.max(further, twoBack);
      twoBack = here === YES ? IMPOSSIBLE : oneBack;
      oneBack = best[index];
    }
    return Math.max(oneBack, twoBack, further);
  }
}
