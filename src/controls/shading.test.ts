import { describe, expect, it } from 'vitest';
import { gridOf, RIGHT } from '../geometry/grid.ts';
import { type Puzzle, puzzleOf } from '../puzzle/puzzle.ts';
import { NO_MARKS } from '../puzzle/marks.ts';
import { wallsBetween } from '../geometry/regions.ts';
import type { Pen } from './controls.ts';
import { Pad } from './pad.ts';
import type { Sheet } from './sheet.ts';
import { BLANK, INK } from '../puzzle/layer.ts';
import { marksOnSheet, slotsOf } from '../play/slots.ts';
import { playOf } from '../genres/loaded.ts';

const size = { width: 4, height: 3 };
const grid = gridOf(size);
const lits = puzzleOf('lits', size);
const cave = puzzleOf('cave', size, { clues: [{ cell: 1, value: 3 }] });
const yajilin = puzzleOf('yajilin', size, { clues: [{ cell: 3, value: 0, arrow: 'left' }] });

/** Each stroke is a pen and the x, y, x, y, ... of its way. */
function sheetAfter(puzzle: Puzzle, strokes: [Pen, ...number[]][], fills = false): Sheet {
  let sheet: Sheet = slotsOf(puzzle).blank();
  for (const [pen, x, y, ...way] of strokes) {
    const pad = new Pad(slotsOf(puzzle), sheet);
    const stroke = playOf(puzzle.genre).controls.begin(pad, { pen, fills }, { x, y });
    for (let at = 0; at < way.length; at += 2) stroke.moveTo({ x: way[at], y: way[at + 1] });
    stroke.finish();
    sheet = pad.sheet;
  }
  return sheet;
}

const after = (puzzle: Puzzle, ...strokes: [Pen, ...number[]][]) =>
  marksOnSheet(puzzle, sheetAfter(puzzle, strokes));

const writeKey = (pad: Pad, keystroke) =>
  playOf(pad.puzzle.genre).controls.key(pad, { pen: 'ink' }, keystroke);

describe('cells', () => {
  it('cycles a tapped cell through shaded, dotted and blank', () => {
    const tap: [Pen, number, number] = ['cycle', 0.5, 0.5];
    expect(after(lits, tap).shaded).toEqual([0]);
    expect(after(lits, tap, tap)).toEqual({ ...NO_MARKS, unshaded: [0] });
    expect(after(lits, tap, tap, tap)).toEqual(NO_MARKS);
  });

  it('misses no cell of a fast drag', () => {
    expect(after(lits, ['ink', 0.5, 0.5, 3.5, 0.5]).shaded).toEqual([0, 1, 2, 3]);
  });

  it('lets the first cell decide, and spares marks of the other kind', () => {
    const marks = after(lits, ['ink', 1.5, 0.5], ['note', 2.5, 0.5], ['ink', 0.5, 0.5, 3.5, 0.5]);
    expect(marks).toEqual({ ...NO_MARKS, shaded: [0, 1, 3], unshaded: [2] });
    const erased = after(lits, ['ink', 0.5, 0.5], ['note', 2.5, 0.5], ['ink', 0.5, 0.5, 3.5, 0.5]);
    expect(erased).toEqual({ ...NO_MARKS, unshaded: [2] });
  });

  it('keeps a shaky click in its cell', () => {
    expect(after(lits, ['ink', 0.95, 0.95, 1.15, 1.1, 0.9, 1.2]).shaded).toEqual([0]);
  });

  it('writes nothing while a drag is off the grid', () => {
    expect(after(lits, ['ink', 0.5, 0.5, 0.5, -0.6, 3.5, -0.6, 3.5, 0.5]).shaded).toEqual([0, 3]);
  });

  it('passes over cells that would touch, where shaded cells may not', () => {
    expect(after(puzzleOf('kurodoko', size), ['ink', 0.5, 0.5, 3.5, 0.5]).shaded).toEqual([0, 2]);
  });

  it('greys a clue on a click, and never in a drag', () => {
    expect(slotsOf(cave).greyedOn(sheetAfter(cave, [['ink', 1.5, 0.5]]))).toEqual([
      { kind: 'cell', cell: 1 },
    ]);
    const sheet = sheetAfter(cave, [['ink', 1.5, 0.5, 3.5, 0.5]]);
    expect([slotsOf(cave).greyedOn(sheet), marksOnSheet(cave, sheet).shaded]).toEqual([[], [2, 3]]);
  });
});

describe('lines', () => {
  const edges = [0, 1].map((cell) => grid.edge(cell, RIGHT));

  it('draws without shading, stops at a clue, and erases on a second drag', () => {
    const drag: [Pen, ...number[]] = ['ink', 0.5, 0.5, 3.5, 0.5];
    expect(after(yajilin, drag)).toEqual({ ...NO_MARKS, lines: edges });
    expect(after(yajilin, drag, drag)).toEqual(NO_MARKS);
  });

  it('does not take a drag that drew nothing for a click', () => {
    expect(after(yajilin, ['ink', 2.5, 0.5, 3.5, 0.5, 2.5, 0.5])).toEqual(NO_MARKS);
  });

  it.each<Pen>(['ink', 'cycle'])(
    'never shades on a short drag into the next cell, with the pen %s',
    (pen) => {
      expect(after(yajilin, [pen, 0.5, 0.5, 1.05, 0.5])).toEqual({ ...NO_MARKS, lines: [edges[0]] });
      expect(after(yajilin, [pen, 0.95, 0.5, 1.05, 0.5])).toEqual(NO_MARKS);
      expect(after(yajilin, [pen, 0.5, 0.5, 1.1, 0.5, 0.5, 0.5])).toEqual(NO_MARKS);
      expect(after(yajilin, [pen, 2.5, 0.5, 3.1, 0.5])).toEqual(NO_MARKS);
      expect(after(yajilin, [pen, 0.5, 0.5, 0.7, 0.6]).shaded).toEqual([0]);
    },
  );

  it('keeps lines and shading apart', () => {
    expect(after(yajilin, ['ink', 1.5, 0.5], ['ink', 0.5, 0.5, 2.5, 0.5])).toEqual({
      ...NO_MARKS,
      shaded: [1],
    });
    expect(after(yajilin, ['ink', 0.5, 0.5, 2.5, 0.5], ['ink', 1.5, 0.5]).shaded).toEqual([]);
  });

  it('crosses an edge on a right click near it, and dots a cell elsewhere', () => {
    expect(after(yajilin, ['note', 0.9, 0.5], ['note', 1.5, 1.5])).toEqual({
      ...NO_MARKS,
      crosses: [edges[0]],
      unshaded: [5],
    });
  });

  it('draws and crosses by key', () => {
    const pad = new Pad(slotsOf(yajilin));
    writeKey(pad, { spot: { row: 0, column: 0 }, key: 'arrowright', direction: RIGHT, modifier: 'shift' });
    writeKey(pad, { spot: { row: 0, column: 1 }, key: 'arrowright', direction: RIGHT, modifier: 'alt' });
    expect(marksOnSheet(yajilin, pad.sheet)).toEqual({ ...NO_MARKS, lines: [edges[0]], crosses: [edges[1]] });
    writeKey(pad, { spot: { row: 0, column: 1 }, key: 'delete' });
    expect(marksOnSheet(yajilin, pad.sheet)).toEqual(NO_MARKS);
  });
});

describe('filling to a level', () => {
  // An arch, with legs in the first and third columns.
  const walls = wallsBetween(grid, ['aaab', 'acab', 'acab'].join(''));
  const apart = puzzleOf('aquarium', size, { walls });
  const level = { ...apart, variants: ['one-level'] };
  const filled = (puzzle: Puzzle, ...strokes: [Pen, ...number[]][]) =>
    marksOnSheet(puzzle, sheetAfter(puzzle, strokes, true));

  it('follows the puzzle’s water rule', () => {
    expect(filled(level, ['ink', 0.5, 1.5]).shaded).toEqual([4, 6, 8, 10]);
    expect(filled(apart, ['ink', 0.5, 1.5]).shaded).toEqual([4, 8]);
  });

  it.each([apart, level])(
    'is back where it was after three taps or two clicks on any blank cell',
    (puzzle) => {
      const earlier: [Pen, ...number[]][] = [
        ['ink', 3.5, 2.5],
        ['note', 3.5, 0.5],
      ];
      const before = filled(puzzle, ...earlier);
      for (const cell of [0, 1, 2, 4, 5, 6, 7, 8, 9, 10]) {
        for (const [pen, presses] of [
          ['cycle', 3],
          ['ink', 2],
          ['note', 2],
        ] as const) {
          const press: [Pen, ...number[]] = [pen, grid.column(cell) + 0.5, grid.row(cell) + 0.5];
          expect(filled(puzzle, ...earlier, ...Array(presses).fill(press))).toEqual(before);
        }
      }
    },
  );

  it('leaves no water below a cell that is tapped on to a dot', () => {
    expect(filled(apart, ['cycle', 3.5, 1.5], ['cycle', 3.5, 1.5])).toEqual({
      ...NO_MARKS,
      unshaded: [3, 7],
    });
  });

  it('drains from a level up, and dots from a level up', () => {
    expect(filled(level, ['ink', 0.5, 0.5], ['ink', 0.5, 1.5]).shaded).toEqual([8, 10]);
    expect(filled(apart, ['note', 0.5, 1.5]).unshaded).toEqual([0, 1, 2, 4]);
  });
});

it('repeats a blank with Shift and an arrow, but nothing from a clue', () => {
  const puzzle = puzzleOf('cave', { width: 4, height: 2 }, { clues: [{ cell: 0, value: 2 }] });
  const pad = new Pad(slotsOf(puzzle), slotsOf(puzzle).blank().with(1, INK).with(3, INK));
  for (const column of [0, 2]) {
    writeKey(pad, { spot: { row: 0, column }, key: 'arrowright', direction: RIGHT, modifier: 'shift' });
  }
  expect(pad.sheet.slice(0, 4)).toEqual([BLANK, INK, BLANK, BLANK]);
});
