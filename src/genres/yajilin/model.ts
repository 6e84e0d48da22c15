import type { Model } from '../../deduce/model.ts';
import { ADVANCED, OVERVIEW } from '../../engine/rule.ts';
import { DIRECTIONS, gridOf } from '../../grid/grid.ts';
import type { Puzzle } from '../../grid/puzzle.ts';
import { Apart } from '../../rules/apart.ts';
import { ArrowCount } from '../../rules/loop/arrow-count.ts';
import { ArrowSpacing } from '../../rules/loop/arrow-spacing.ts';
import { Arrows } from '../../rules/loop/arrows.ts';
import { LineMarks } from '../../rules/loop/line-marks.ts';
import { Parity } from '../../rules/loop/parity.ts';
import { SingleLoop } from '../../rules/loop/single-loop.ts';
import { Track } from '../../rules/loop/track.ts';
import { TwoWays } from '../../rules/loop/two-ways.ts';
import { SHADED_OUTSIDE } from './about.ts';

export function modelOfTrack(track: Track, arrows: Arrows, shadedOutside: boolean): Model {
  return {
    grid: track.grid,
    variableCount: track.variableCount,
    rules: [
      new LineMarks(track),
      new Apart(track.grid),
      new TwoWays(track),
      new ArrowCount(arrows),
      new SingleLoop(track),
      new ArrowSpacing(arrows, track),
      // Telling inside from outside is advanced, unless the puzzle's own rules speak of it.
      new Parity(track, shadedOutside ? OVERVIEW : ADVANCED, shadedOutside),
    ],
    searchTiers: OVERVIEW,
  };
}

export function model(puzzle: Puzzle): Model {
  const grid = gridOf(puzzle);
  const track = new Track(grid, new Uint8Array(grid.cellCount));
  const arrows = new Arrows(grid);
  for (const { cell, value, arrow } of puzzle.clues) {
    track.blocked[cell] = 1;
    if (value === null || arrow === undefined) continue;
    arrows.direction[cell] = DIRECTIONS.indexOf(arrow);
    arrows.count[cell] = value;
  }
  return modelOfTrack(track, arrows, puzzle.variants.includes(SHADED_OUTSIDE));
}
