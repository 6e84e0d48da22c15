// How hard a maze is. Only sums, products, quotients and square roots are used, which every machine rounds alike.
import { LEVELS, type Level } from '../../base/levels.ts';
import type { Search, Survey } from './survey.ts';

/** The score at which each level begins. */
export const LEAST_SCORE: Readonly<Record<Level, number>> = { easy: 0, medium: 60, hard: 100, expert: 150 };

/** A fork counts so many times if the right way leads away from the finish. */
const DETOUR_WEIGHT = 5;
const SCALE = 134;
/** Added to a maze's side, since a small one has less room for wrong turns than its area suggests. */
const CRAMP = 5;
/** With fewer wrong turns than this, trying them all is quick however deep they are, and they count for less. */
const MANY_TURNS = 6;
/** In sides. Ends that lie further apart are those of a narrow maze, whose many forks come with its length. */
const USUAL_SPAN = 3;
/** The side at which size alone would double the score. */
const VAST = 220;

/** A way that leaves the route and ends in dead ends. */
export interface WrongTurn {
  /** The place in the route at which it leaves. */
  readonly place: number;
  readonly cell: number;
  readonly depth: number;
  /** From there, the route leads away from the finish. */
  readonly isDetour: boolean;
}

/** In the order of the route. `open` is a search from the finish that ignores the walls. */
export function wrongTurns(survey: Survey, open: Search): WrongTurn[] {
  const { route, parent, depth, anchor, adjacency } = survey;
  // Far enough ahead that a mere wiggle is not taken for a detour.
  const ahead = 1 + Math.floor(Math.sqrt(survey.reached) / 5);
  const turns: WrongTurn[] = [];
  for (let place = 0; place < route.length - 1; place++) {
    const fork = route[place];
    const isDetour = open.steps[route[Math.min(place + ahead, route.length - 1)]] > open.steps[fork];
    for (let at = adjacency.first[fork]; at < adjacency.first[fork + 1]; at++) {
      const cell = adjacency.cells[at];
      // A dead end of one cell is seen at a glance.
      if (anchor[cell] === place && parent[cell] === fork && depth[cell] > 1)
        turns.push({ place, cell, depth: depth[cell], isDetour });
    }
  }
  return turns;
}

/** The cost of the wrong turns, against what a maze of so many cells tends to have. Corridors cost nothing. */
export function scoreOf(
  turns: readonly WrongTurn[],
  { reached: cells, route }: Survey,
  open: Search,
): number {
  let cost = 0;
  for (const { depth, isDetour } of turns) cost += (Math.sqrt(depth) - 1) * (isDetour ? DETOUR_WEIGHT : 1);
  cost *= Math.min(1, turns.length / MANY_TURNS);
  const side = Math.sqrt(cells);
  const narrowness = Math.max(1, open.steps[route[0]] / (USUAL_SPAN * side));
  const usual = (cells * Math.sqrt(side * narrowness)) / (side + CRAMP);
  return Math.round((10 * SCALE * cost * (1 + side / VAST)) / usual) / 10;
}

export function levelOf(score: number): Level {
  return LEVELS.findLast((level) => score >= LEAST_SCORE[level]) ?? 'easy';
}
