import { IntSet } from '../../base/int-set.ts';
import { NO, OPEN, YES } from '../../engine/literal.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Store } from '../../engine/store.ts';
import { NONE } from '../../geometry/grid.ts';
import type { Track } from './track.ts';

/**
 * The corners where four cells meet lie inside or outside the loop, and two neighbouring corners differ just
 * if a line passes between them. So the loop crosses any closed fence an even number of times.
 * With `shadedOutside`, a shaded cell also ties its corners to the outside. A site is a variable.
 */
export class Parity implements Rule {
  readonly tier: number;
  readonly track: Track;
  readonly shadedOutside: boolean;
  /** At `2 * variable`: the two corners that it lies between. Corner 0 is all of the border. */
  private readonly between: Int32Array;
  /** For each corner, the variables beside it. */
  private readonly around: number[][];
  private readonly visited: IntSet;
  private readonly queue: Int32Array;
  private readonly group: Int32Array;
  private readonly colour: Uint8Array;
  private readonly cameBy: Int32Array;

  constructor(track: Track, tier: number, shadedOutside: boolean) {
    const { grid } = track;
    const cornerBelowRightOf = (cell: number): number =>
      cell === NONE || grid.diagonals[4 * cell + 1] === NONE ? 0 : cell + 1;
    this.tier = tier;
    this.track = track;
    this.shadedOutside = shadedOutside;
    this.between = new Int32Array(2 * track.variableCount);
    this.around = Array.from({ length: grid.cellCount + 1 }, () => []);
    for (let variable = shadedOutside ? 0 : grid.cellCount; variable < track.variableCount; variable++) {
      const isCell = variable < grid.cellCount;
      const cell = isCell ? variable : track.end(variable, 0);
      const before = isCell ? NONE : grid.neighbour(cell, track.sides[4 * cell + 1] === variable ? 0 : 3);
      for (let which = 0; which < 2; which++) {
        const corner = cornerBelowRightOf(which === 0 ? cell : before);
        this.between[2 * variable + which] = corner;
        this.around[corner].push(variable);
      }
    }
    this.visited = new IntSet(grid.cellCount + 1);
    this.queue = new Int32Array(grid.cellCount + 1);
    this.group = new Int32Array(grid.cellCount + 1);
    this.colour = new Uint8Array(grid.cellCount + 1);
    this.cameBy = new Int32Array(grid.cellCount + 1);
  }

  propagateAll(store: Store): void {
    const { between, group, colour } = this;
    const { value } = store;
    const { cellCount } = this.track.grid;
    this.visited.clear();
    for (let corner = 0; corner <= cellCount; corner++)
      if (!this.visited.has(corner)) this.spread(value, corner, NONE);
    for (let variable = this.shadedOutside ? 0 : cellCount; variable < value.length; variable++) {
      const a = between[2 * variable];
      const b = between[2 * variable + 1];
      if (group[a] !== group[b]) continue;
      if (variable >= cellCount) store.force(variable, colour[a] === colour[b] ? NO : YES, variable, 0);
      else if (colour[a] !== colour[b]) store.force(variable, NO, variable, 0);
    }
  }

  propagate(store: Store): void {
    this.propagateAll(store);
  }

  /** The known variables on the shortest fence through `variable`. */
  fence(value: Int8Array, variable: number, wanted: number): number[] {
    const { between, cameBy } = this;
    const [start, goal] = between.subarray(2 * variable, 2 * variable + 2);
    const crossings = variable < this.track.grid.cellCount || wanted === YES ? 1 : 0;
    this.visited.clear();
    this.spread(value, start, variable);
    // Only if the state is already broken can this path disagree with the one that the rule went by.
    if (this.colour[goal] !== crossings)
      return [...value.keys()].filter((other) => other !== variable && value[other] !== OPEN);
    const fence: number[] = [];
    for (
      let corner = goal;
      corner !== start;
      corner ^= between[2 * cameBy[corner]] ^ between[2 * cameBy[corner] + 1]
    ) {
      fence.push(cameBy[corner]);
    }
    return fence;
  }

  explain(store: Store, variable: number, _detail: number, literal: number, reason: number[]): void {
    for (const known of this.fence(store.value, variable, literal & 1 ? NO : YES))
      reason.push(store.fact(known));
  }

  private spread(value: Int8Array, start: number, except: number): void {
    const { queue, visited, between, colour } = this;
    const { cellCount } = this.track.grid;
    visited.add(start);
    queue[0] = start;
    colour[start] = 0;
    for (let index = 0, end = 1; index < end; index++) {
      const corner = queue[index];
      this.group[corner] = start;
      for (const variable of this.around[corner]) {
        if (
          variable === except ||
          (variable < cellCount ? value[variable] !== YES : value[variable] === OPEN)
        )
          continue;
        const next = corner ^ between[2 * variable] ^ between[2 * variable + 1];
        if (!visited.add(next)) continue;
        colour[next] = colour[corner] ^ (variable >= cellCount && value[variable] === YES ? 1 : 0);
        this.cameBy[next] = variable;
        queue[end++] = next;
      }
    }
  }
}
