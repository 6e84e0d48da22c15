import type { Model } from '../../deduce/model.ts';
import { PATTERN } from '../../engine/rule.ts';
import { gridOf } from '../../grid/grid.ts';
import type { Puzzle } from '../../grid/puzzle.ts';
import { regionsOf } from '../../grid/regions.ts';
import { Basins, NO_TOTAL } from '../../rules/water/basins.ts';
import { LineTotal } from '../../rules/water/line-total.ts';
import { RowSums } from '../../rules/water/row-sums.ts';
import { WaterLevel } from '../../rules/water/water-level.ts';
import { ONE_LEVEL } from './about.ts';

export function modelOfBasins(basins: Basins): Model {
  return {
    grid: basins.grid,
    variableCount: basins.grid.cellCount,
    rules: [new WaterLevel(basins), new LineTotal(basins), new RowSums(basins)],
    searchTiers: PATTERN,
  };
}

export function model(puzzle: Puzzle): Model {
  const grid = gridOf(puzzle);
  const basins = new Basins(grid);
  if (puzzle.variants.includes(ONE_LEVEL)) basins.layerByTank(regionsOf(grid, puzzle.walls).regionOf);
  else basins.layerByBody(new Set(puzzle.walls));
  for (const [row, total] of puzzle.rowTotals.entries()) basins.totals[row] = total ?? NO_TOTAL;
  for (const [column, total] of puzzle.columnTotals.entries())
    basins.totals[grid.height + column] = total ?? NO_TOTAL;
  return modelOfBasins(basins);
}
