// The route in words, from one fork to the next.
import { LEVELS, type Level } from '../../base/levels.ts';
import { listed } from '../../base/wording.ts';
import type { Step } from '../../deduce/step.ts';
import { BEARINGS, bearingsFrom, planOf } from '../../geometry/plan.ts';
import { NO_MARKS } from '../../puzzle/marks.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { nameOf } from './parts.ts';
import type { WrongTurn } from './rating.ts';
import type { Survey } from './survey.ts';

/** A dead end of up to so many cells can be followed by eye. */
const SHORT = 5;

interface Technique {
  readonly name: string;
  readonly level: Level;
  readonly rule: string;
}

const CORRIDOR: Technique = {
  name: 'Corridor',
  level: 'easy',
  rule: 'Where only one way leads on, follow it to the next fork.',
};
const DEAD_END: Technique = {
  name: 'Dead end',
  level: 'easy',
  rule: 'At a fork, look along each way before you take it. One that soon ends is not the route.',
};
const LONG_DEAD_END: Technique = {
  name: 'Long dead end',
  level: 'medium',
  rule: 'A wrong way may run far. Follow it and its branches lightly, and rule it out when they have all ended.',
};
const DETOUR: Technique = {
  name: 'Detour',
  level: 'hard',
  rule: 'The route may lead away from the finish. When the other ways have all ended, take the one that looks wrong.',
};

/** A stretch of the route between two places in it, with the wrong turns at its beginning. */
export interface Leg {
  readonly from: number;
  readonly to: number;
  readonly turns: readonly WrongTurn[];
  /** The level of its maze, which no step exceeds. */
  readonly most: Level;
}

export function legsOf({ route }: Survey, turns: readonly WrongTurn[], most: Level): Leg[] {
  const forks = new Map<number, WrongTurn[]>([[0, []]]);
  for (const turn of turns) forks.set(turn.place, [...(forks.get(turn.place) ?? []), turn]);
  const places = [...forks.keys(), route.length - 1];
  return [...forks].map(([from, own], at) => ({ from, to: places[at + 1], turns: own, most }));
}

export function techniqueOf({ turns }: Leg): Technique {
  if (turns.length === 0) return CORRIDOR;
  if (turns.every(({ depth }) => depth <= SHORT)) return DEAD_END;
  return turns[0].isDetour ? DETOUR : LONG_DEAD_END;
}

export function stepOf(puzzle: Puzzle, { route, via }: Survey, leg: Leg): Step {
  const { from, to, turns, most } = leg;
  const technique = techniqueOf(leg);
  const cells = route.slice(from, to + 1);
  const [here, there] = [route[from], route[to]].map((cell) => nameOf(puzzle, cell));
  const bearings = bearingsFrom(planOf(puzzle), route[from]);
  const way = (cell: number): string => BEARINGS[bearings.get(cell) ?? 0];
  const ends = turns.map(({ cell, depth }) => `the way ${way(cell)} ends within ${depth} cells`);
  const choice = turns.length > 0 ? listed(ends) : 'only one way leads on';
  const although = technique === DETOUR ? ', although that leads away from the finish,' : '';
  const lines = cells.slice(1).map((cell) => via[cell]);
  return {
    technique: technique.name,
    level: LEVELS[Math.min(LEVELS.indexOf(technique.level), LEVELS.indexOf(most))],
    look: `Look at the ways on from ${here}.`,
    focus: [route[from]],
    rule: technique.rule,
    reason: `At ${here}, ${choice}. So go ${way(cells[1])}${although} as far as ${there}.`,
    cells,
    marks: { ...NO_MARKS, lines: lines.sort((a, b) => a - b) },
  };
}
