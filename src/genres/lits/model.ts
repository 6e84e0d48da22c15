import type { Model } from '../../deduce/model.ts';
import { YES } from '../../engine/literal.ts';
import { OVERVIEW } from '../../engine/rule.ts';
import { type Grid, gridOf, NONE } from '../../grid/grid.ts';
import type { Puzzle } from '../../grid/puzzle.ts';
import { regionsOf } from '../../grid/regions.ts';
import { Blocks, forbidding } from '../../rules/blocks.ts';
import { Bottleneck } from '../../rules/connected/bottleneck.ts';
import { Network } from '../../rules/connected/network.ts';
import { Reach } from '../../rules/connected/reach.ts';
import { WayOut } from '../../rules/connected/way-out.ts';
import { NeighbourShapes } from '../../rules/tetromino/neighbour-shapes.ts';
import { type Placement, placementsOn } from '../../rules/tetromino/placements.ts';
import { Room, Rooms } from '../../rules/tetromino/rooms.ts';
import { SharedCells } from '../../rules/tetromino/shared-cells.ts';

const FULL_BLOCK = forbidding([[YES, YES, YES, YES]]);

export function modelOfRooms(rooms: Rooms): Model {
  const { grid } = rooms;
  const shaded = new Network(grid, YES, false);
  return {
    grid,
    variableCount: grid.cellCount,
    rules: [
      new Blocks(grid, FULL_BLOCK),
      new SharedCells(rooms),
      new WayOut(shaded),
      new Reach(shaded),
      new Bottleneck(shaded),
      new NeighbourShapes(rooms),
    ],
    searchTiers: OVERVIEW,
  };
}

/** Any cells may be shaded in the regions that start at a cell of `freed`. */
export function model(puzzle: Puzzle, freed: readonly number[] = []): Model {
  const grid = gridOf(puzzle);
  const { regionOf, cells: regions } = regionsOf(grid, puzzle.walls);
  const innerWalls = puzzle.walls.filter(
    (wall) => regionOf[grid.ends[2 * wall]] === regionOf[grid.ends[2 * wall + 1]],
  );
  const roomOf = new Int32Array(grid.cellCount).fill(NONE);
  const rooms = regions
    .filter((cells) => !freed.includes(cells[0]))
    .map((cells, room) => {
      for (const cell of cells) roomOf[cell] = room;
      const placements = placementsOn(grid).within(cells, regionOf);
      return new Room(
        cells,
        placements.filter((placement) => !isCut(grid, placement, innerWalls)),
      );
    });
  return modelOfRooms(new Rooms(grid, roomOf, rooms));
}

function isCut({ ends }: Grid, { cells }: Placement, walls: readonly number[]): boolean {
  return walls.some((wall) => cells.includes(ends[2 * wall]) && cells.includes(ends[2 * wall + 1]));
}
