// Three ways to grow a spanning tree. Each opens edges in `closed`, which begins with all of them shut.
import type { Random } from '../../../generate/random.ts';
import type { Adjacency } from '../../../geometry/tiling.ts';

export interface Ground {
  readonly adjacency: Adjacency;
  /** 1 for each cell that is a hole. */
  readonly isHole: Uint8Array;
  readonly root: number;
  readonly closed: Uint8Array;
  readonly random: Random;
}

/** Depth first: long corridors. */
function winding({ adjacency: { first, edges, cells }, isHole, root, closed, random }: Ground): void {
  const taken = isHole.slice();
  const stack = [root];
  const ways: number[] = [];
  taken[root] = 1;
  while (stack.length > 0) {
    const cell = stack[stack.length - 1];
    let count = 0;
    for (let at = first[cell]; at < first[cell + 1]; at++) if (!taken[cells[at]]) ways[count++] = at;
    if (count === 0) {
      stack.pop();
      continue;
    }
    const way = ways[count === 1 ? 0 : random.below(count)];
    closed[edges[way]] = 0;
    taken[cells[way]] = 1;
    stack.push(cells[way]);
  }
}

/** Every count of neighbours up to 8 divides this, so that one draw serves three fair steps. */
const STEP = 840;

/** Wilson's walks, with their loops erased: every tree is equally likely. */
function even({ adjacency: { first, edges, cells }, isHole, root, closed, random }: Ground): void {
  const taken = isHole.slice();
  const lastWay = new Int32Array(taken.length);
  let [drawn, steps] = [0, 0];
  taken[root] = 1;
  for (let start = 0; start < taken.length; start++) {
    for (let cell = start; !taken[cell]; ) {
      drawn = steps++ % 3 === 0 ? random.below(STEP * STEP * STEP) : (drawn / STEP) | 0;
      const way = first[cell] + (drawn % (first[cell + 1] - first[cell]));
      lastWay[cell] = way;
      if (!isHole[cells[way]]) cell = cells[way];
    }
    for (let cell = start; !taken[cell]; cell = cells[lastWay[cell]]) {
      taken[cell] = 1;
      closed[edges[lastWay[cell]]] = 0;
    }
  }
}

/** Prim's growth from a random edge of the frontier: many short dead ends. */
function bushy({ adjacency: { first, edges, cells }, isHole, root, closed, random }: Ground): void {
  const taken = isHole.slice();
  const frontier = new Int32Array(edges.length);
  let count = 0;
  function take(cell: number): void {
    taken[cell] = 1;
    for (let at = first[cell]; at < first[cell + 1]; at++) if (!taken[cells[at]]) frontier[count++] = at;
  }
  take(root);
  while (count > 0) {
    const chosen = random.below(count);
    const way = frontier[chosen];
    frontier[chosen] = frontier[--count];
    if (taken[cells[way]]) continue;
    closed[edges[way]] = 0;
    take(cells[way]);
  }
}

export const TEXTURES: Readonly<Record<string, (ground: Ground) => void>> = { winding, even, bushy };
