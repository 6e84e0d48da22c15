import { listed } from '../../base/wording.ts';
import type { Controls, Stroke } from '../../controls/controls.ts';
import { isEraser, type Keystroke } from '../../controls/keys.ts';
import type { Pad } from '../../controls/pad.ts';
import type { Point } from '../../controls/trail.ts';
import { BEARINGS, bearingsFrom, type Plan, planOf } from '../../geometry/plan.ts';
import { nameOf } from './parts.ts';
import { Walker } from './walker.ts';

/** The line follows a pointer that is so many steps from its end, and further along a corridor. */
const REACH = 3;
const CORRIDOR_REACH = 8;
/** It goes to a cell whose centre is this near the pointer. Each step counts a little, so a shaky hand is ignored. */
const NEAR = 1.1;
const STEP_COST = 0.08;
/** A press this near a cell's centre is meant for it. */
const ON_CELL = 0.7;
/** Pointer events are sparse in a fast drag, so the way between two is walked in steps this long. */
const STRIDE = 0.5;

/** By bearing. The letters lie round S as their bearings do. */
const LETTERS = ['w', 'e', 'd', 'c', 'x', 'z', 'a', 'q'];
/** The corners of a number pad. */
const CORNER_KEYS = ['pageup', 'pagedown', 'end', 'home'];

function distance(plan: Plan, cell: number, { x, y }: Point): number {
  const [centreX, centreY] = plan.centre(cell);
  return Math.hypot(centreX - x, centreY - y);
}

/** Every way of a few steps from where the player stands, and those along each corridor that leads on. */
function waysFrom(walker: Walker, corridorReach: number): number[][] {
  const { here, behind } = walker;
  const ways = [[here]];
  for (const way of ways) {
    const exits = way.length > REACH ? [] : walker.exitsOf(way[way.length - 1]);
    for (const exit of exits) if (!way.includes(exit)) ways.push([...way, exit]);
  }
  for (const exit of walker.exitsOf(here).filter((cell) => cell !== behind)) {
    const corridor = walker.corridor(here, exit).slice(0, corridorReach);
    for (let steps = REACH + 1; steps <= corridor.length; steps++)
      ways.push([here, ...corridor.slice(0, steps)]);
  }
  return ways;
}

/** Takes the way that ends nearest to the point. True if that is somewhere else. */
function approach(
  walker: Walker,
  plan: Plan,
  point: Point,
  ways: readonly number[][],
  near: number,
): boolean {
  let [best, leastCost] = [[walker.here], Infinity];
  for (const way of ways) {
    const miss = distance(plan, way[way.length - 1], point);
    const cost = miss + STEP_COST * Math.min(way.length, REACH + 2);
    if (miss <= near && cost < leastCost) [best, leastCost] = [way, cost];
  }
  if (best.length > 1) walker.walk(best);
  return best.length > 1;
}

function begin(pad: Pad, start: Point): Stroke {
  const [walker, plan] = [new Walker(pad), planOf(pad.puzzle)];
  const backward = walker.trail.slice(0, -1).map((cell) => [walker.here, cell]);
  if (distance(plan, walker.here, start) > ON_CELL)
    approach(walker, plan, start, [...waysFrom(walker, Infinity), ...backward], ON_CELL);
  let last = start;
  return {
    moveTo(point) {
      const strides = Math.ceil(Math.hypot(point.x - last.x, point.y - last.y) / STRIDE);
      let hasMoved = false;
      // A drag that has reached the finish has won, wherever the pointer slides next.
      for (let stride = 1; stride <= strides && walker.here !== walker.finish; stride++) {
        const share = stride / strides;
        const between = { x: last.x + (point.x - last.x) * share, y: last.y + (point.y - last.y) * share };
        hasMoved = approach(walker, plan, between, waysFrom(walker, CORRIDOR_REACH), NEAR) || hasMoved;
      }
      last = point;
      return hasMoved;
    },
    finish() {},
  };
}

function bearingOf({ key, direction }: Keystroke): number {
  if (direction !== undefined) return 2 * direction;
  return CORNER_KEYS.includes(key) ? 2 * CORNER_KEYS.indexOf(key) + 1 : LETTERS.indexOf(key);
}

/** The exit with that bearing, or else one with the next on either side, rather onward than back. */
function exitToward(walker: Walker, plan: Plan, bearing: number): number | undefined {
  const bearings = bearingsFrom(plan, walker.here);
  const exits = walker.exitsOf(walker.here);
  const offBy = (exit: number): number => ((bearings.get(exit) ?? 0) - bearing + 8) % 8;
  const slanting = exits.filter((exit) => bearing % 2 === 0 && [1, 7].includes(offBy(exit)));
  return (
    exits.find((exit) => offBy(exit) === 0) ?? slanting.find((exit) => exit !== walker.behind) ?? slanting[0]
  );
}

function key(pad: Pad, keystroke: Keystroke): boolean {
  const walker = new Walker(pad);
  const { here, behind } = walker;
  const bearing = bearingOf(keystroke);
  if (bearing < 0 && !isEraser(keystroke.key)) return false;
  const exit = bearing < 0 ? behind : exitToward(walker, planOf(pad.puzzle), bearing);
  if (exit !== undefined) walker.walk(keystroke.modifier === 'shift' ? [exit] : walker.corridor(here, exit));
  return true;
}

function whereabouts(pad: Pad): string {
  const { puzzle } = pad;
  const walker = new Walker(pad);
  const { here, behind, finish } = walker;
  if (here === finish) return 'At the finish.';
  const plan = planOf(puzzle);
  const bearings = bearingsFrom(plan, here);
  function way(exit: number): string {
    const bearing = bearings.get(exit) ?? 0;
    return BEARINGS[bearing] + (bearing % 2 ? ` (${LETTERS[bearing].toUpperCase()})` : '');
  }
  const onward = walker.exitsOf(here).filter((exit) => exit !== behind);
  const [[x, y], [finishX, finishY]] = [plan.centre(here), plan.centre(finish)];
  const offsets = [
    `${Math.round(Math.abs(finishX - x))} ${finishX < x ? 'left' : 'right'}`,
    `${Math.round(Math.abs(finishY - y))} ${finishY < y ? 'up' : 'down'}`,
  ];
  return [
    `At ${nameOf(puzzle, here)}.`,
    onward.length > 0 ? `Go ${listed(onward.map(way), 'or')}.` : 'Dead end.',
    ...(behind === undefined ? [] : [`Back is ${way(behind)}.`]),
    `The finish is ${listed(offsets)}.`,
  ].join(' ');
}

export const controls: Controls = {
  help: {
    mouse:
      'Drag from the dot, or from the end of your line. Drag back, or click on the line, to take it back. Click further along a corridor to run there.',
    touch:
      'Drag from the dot, or from the end of your line. Drag back, or tap the line, to take it back. Tap further along a corridor to run there.',
    keyboard:
      'An arrow key runs to the next fork, or with Shift goes one cell. Q, E, Z and C take the slanting ways. Backspace goes back to the last fork.',
  },
  whereabouts,
  begin: (pad, _, start) => begin(pad, start),
  key: (pad, _, keystroke) => key(pad, keystroke),
};
