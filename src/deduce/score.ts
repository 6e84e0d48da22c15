import type { Move } from './walker.ts';

/** Only this many of the dearest moves count, so that a long puzzle is not taken for a hard one. */
const MOVES_COUNTED = 20;
/** The move of rank 0, 1, 2 ... weighs 1/2, 1/3, 1/4 ... */
const FIRST_WEIGHT_DIVISOR = 2;
/** The only open move costs this much again to find. */
const SEARCH_SHARE = 1;

/** How hard a person would find a path: ten times a weighted mean of the costs of its dearest moves. */
export function scoreOf(moves: readonly Pick<Move, 'technique' | 'choices'>[]): number {
  const costs = moves.map(
    ({ technique, choices }) => technique.effort * (1 + SEARCH_SHARE / Math.sqrt(choices)),
  );
  costs.sort((a, b) => b - a);
  let sum = 0;
  let weights = 0;
  for (let rank = 0; rank < MOVES_COUNTED; rank++) {
    sum += (costs[rank] ?? 1) / (rank + FIRST_WEIGHT_DIVISOR);
    weights += 1 / (rank + FIRST_WEIGHT_DIVISOR);
  }
  return Math.round((100 * sum) / weights) / 10;
}
