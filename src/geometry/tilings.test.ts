import { describe, expect, it } from 'vitest';
import { bearingsFrom, planOf } from './plan.ts';
import { beyond, edgesAround } from './tiling.ts';
import { SHAPES, tilingOf } from './tilings.ts';

describe.each(SHAPES)('%s', (shape) => {
  it('has no more cells than its box has squares', () => {
    for (let side = 1; side <= 45; side++)
      for (const height of [1, 2, side])
        expect(tilingOf({ shape, width: side, height }).cellCount).toBeLessThanOrEqual(side * height);
  });

  it.each([
    [1, 1],
    [5, 5],
    [9, 6],
    [18, 21],
  ])('is drawn within %ix%i with just its own neighbours, each a different way', (width, height) => {
    const box = { shape, width, height };
    const [tiling, plan] = [tilingOf(box), planOf(box)];
    for (let cell = 0; cell < tiling.cellCount; cell++) {
      const neighbours = edgesAround(tiling, cell).map((edge) => beyond(tiling, edge, cell));
      const bearings = bearingsFrom(plan, cell);
      expect(new Set(bearings.keys())).toEqual(new Set(neighbours));
      expect(new Set(bearings.values()).size).toBe(neighbours.length);
      const isOutside = ([x, y]) => Math.min(x, y, width - x, height - y) < -1e-9;
      expect(plan.sides(cell).flatMap(({ points }) => points.filter(isOutside))).toEqual([]);
    }
  });
});
