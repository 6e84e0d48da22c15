import type { Grid } from '../geometry/grid.ts';
import type { Order } from './order.ts';

/** From this size up, a puzzle is held to the look of published ones, and needs its level repeatedly. */
export function isFullSize({ cellCount }: Grid): boolean {
  return cellCount >= 100;
}

/** At how many separate points the level below must get stuck. */
export function stickingPointsFor({ grid, level }: Order): number {
  if (level === 'easy') return 0;
  return isFullSize(grid) ? 3 : 1;
}

/** Up to this size, a change anywhere bears on the whole puzzle. */
export function isCompact({ cellCount }: Grid): boolean {
  return cellCount <= 200;
}

/** Left to itself, a compact grid seldom needs a long what-if, so its first draft is made tougher. */
export function needsHeadStart({ grid, level }: Order): boolean {
  return (level === 'hard' || level === 'expert') && isCompact(grid);
}
