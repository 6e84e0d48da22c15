import { describe, expect, it } from 'vitest';
import { Pad } from '../../controls/pad.ts';
import { bearingsFrom, planOf } from '../../geometry/plan.ts';
import { SHAPES } from '../../geometry/tilings.ts';
import { generate } from '../../index.ts';
import { marksOnSheet, slotsOf } from '../../play/slots.ts';
import { about } from './about.ts';
import { controls } from './controls.ts';
import { trailOf } from './parts.ts';
import { Walker } from './walker.ts';

const HAND = { pen: 'ink' };
const ARROWS = ['arrowup', 'arrowright', 'arrowdown', 'arrowleft'];

function playing({ puzzle, answer }) {
  const pad = new Pad(slotsOf(puzzle));
  const plan = planOf(puzzle);
  return {
    pad,
    plan,
    route: trailOf(puzzle, (edge) => answer.lines.includes(edge)),
    lines: () => marksOnSheet(puzzle, pad.sheet).lines,
    here: () => new Walker(pad).here,
    press: (key, modifier) =>
      controls.key(pad, HAND, {
        key,
        modifier,
        direction: ARROWS.includes(key) ? ARROWS.indexOf(key) : undefined,
      }),
    drag: (cells, shake = 0) => {
      const [first, ...rest] = cells.map((cell, at) => {
        const [x, y] = plan.centre(cell);
        return { x: x + shake * Math.sin(7 * at), y: y + shake * Math.cos(5 * at) };
      });
      const stroke = controls.begin(pad, HAND, first);
      for (const point of rest) stroke.moveTo(point);
    },
  };
}

describe.each(SHAPES)('%s', (shape) => {
  const made = generate({
    genre: 'maze',
    size: 16,
    difficulty: 'hard',
    seed: 'play',
    options: { shape, texture: 'even' },
  });

  it('is won by a shaky drag, which also backs up', () => {
    const { route, drag, lines, here } = playing(made);
    drag([...route.slice(0, 12), ...route.slice(4, 11).reverse()]);
    expect([here(), lines().length]).toEqual([route[4], 4]);
    drag(route.slice(4), 0.25);
    expect(lines()).toEqual(made.answer.lines);
  });

  it('is won by keys', () => {
    const { route, plan, press, lines, here } = playing(made);
    for (let left = route.length; left > 0 && here() !== route.at(-1); left--)
      press('wedcxzaq'[bearingsFrom(plan, here()).get(route[route.indexOf(here()) + 1])]);
    expect(lines()).toEqual(made.answer.lines);
  });
});

describe('the example', () => {
  it('runs to a fork, steps with Shift, stops at walls and goes back', () => {
    const { pad, press, here } = playing(about.example);
    expect([press('arrowleft'), press('h'), here()]).toEqual([true, false, 4]);
    press('arrowdown', 'shift');
    expect(here()).toBe(9);
    press('arrowdown');
    expect(controls.whereabouts(pad)).toBe(
      'At D3. Go up or down. Back is right. The finish is 3 left and 2 down.',
    );
    press('backspace');
    expect(here()).toBe(4);
  });

  it('runs along a corridor to a click, goes back to one on the line, and ignores one past a fork', () => {
    const { route, drag, here } = playing(about.example);
    drag([20]);
    expect(here()).toBe(4);
    drag(route.slice(0, 5));
    drag([6]);
    expect(here()).toBe(6);
    drag([9]);
    expect(here()).toBe(9);
  });
});
