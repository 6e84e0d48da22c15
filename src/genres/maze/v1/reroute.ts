// Opening a wall between the branches of two cells of the route, and closing the route between those two, keeps
// the maze a tree. It changes the route a lot and the texture hardly at all.
import type { Random } from '../../../generate/random.ts';
import { NONE } from '../../../geometry/grid.ts';
import type { Survey } from '../survey.ts';

/**
 * Makes the route longer by about `change` cells, or shorter, and returns the edges that it opened and closed.
 * A local move bypasses a random place of the route, so that one that did not help is not tried again.
 */
export function reroute(
  survey: Survey,
  closed: Uint8Array,
  change: number,
  isLocal: boolean,
  random: Random,
): number[] {
  const { route, anchor, steps, via } = survey;
  const { ends, edgeCount } = survey.tiling;
  const pivot = random.below(route.length - 1);
  let [best, bestMiss] = [NONE, Infinity];
  for (let edge = 0; edge < edgeCount; edge++) {
    const near = ends[2 * edge];
    const far = ends[2 * edge + 1];
    if (isLocal ? anchor[near] <= pivot === anchor[far] <= pivot : anchor[near] === anchor[far]) continue;
    if (!closed[edge] || anchor[near] === NONE || anchor[far] === NONE) continue;
    const gain = steps[near] + steps[far] + 1 - 2 * Math.max(anchor[near], anchor[far]);
    const miss = Math.abs(gain - change);
    if (miss >= bestMiss) continue;
    best = edge;
    bestMiss = miss;
  }
  if (best === NONE) return [];
  const [from, to] = [anchor[ends[2 * best]], anchor[ends[2 * best + 1]]].sort((a, b) => a - b);
  const moved = [best, via[route[from + 1 + random.below(to - from)]]];
  for (const edge of moved) closed[edge] ^= 1;
  return moved;
}
