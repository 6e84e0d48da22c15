import { describe, expect, it } from 'vitest';
import { gridOf, RIGHT } from '../grid/grid.ts';
import { NO_MARKS, type Puzzle, puzzleOf } from '../grid/puzzle.ts';
import { wallsBetween } from '../grid/regions.ts';
import { Draft, type Pen } from './draft.ts';
import { writeKey } from './keys.ts';
import { blankSheet, greyedClues, marksOf, type Sheet } from './sheet.ts';
import { Stroke } from './stroke.ts';

const size = { width: 4, height: 3 };
const grid = gridOf(size);
const lits = puzzleOf('lits', size);
const cave = puzzleOf('cave', size, { clues: [{ cell: 1, value: 3 }] });
const yajilin = puzzleOf('yajilin', size, { clues: [{ cell: 3, value: 0, arrow: 'left' }] });

/** Each stroke is a pen and the x, y, x, y, ... of its way. */
function sheetAfter(puzzle: Puzzle, strokes: [Pen, ...number[]][], fills = false): Sheet {
  let sheet: Sheet = blankSheet(puzzle);
  for (const [pen, x, y, ...way] of strokes) {
    const stroke = new Stroke(new Draft(puzzle, sheet, fills), pen, { x, y });
    for (let at = 0; at < way.length; at += 2) stroke.moveTo({ x: way[at], y: way[at + 1] });
    sheet = stroke.finish();
  }
  return sheet;
}

const after = (puzzle: Puzzle, ...strokes: [Pen, ...number[]][]) =>
  marksOf(puzzle, sheetAfter(puzzle, strokes));

describe('cells', () => {
  it('cycles a tapped cell through shaded, dotted and blank', () => {
    const tap: [Pen, number, number] = ['cycle', 0.5, 0.5];
    expect(after(lits, tap).shaded).toEqual([0]);
    expect(after(lits, tap, tap)).toEqual({ ...NO_MARKS, unshaded: [0] });
    expect(after(lits, tap, tap, tap)).toEqual(NO_MARKS);
  });

  it('misses no cell of a fast drag', () => {
    expect(after(lits, ['shade', 0.5, 0.5, 3.5, 0.5]).shaded).toEqual([0, 1, 2, 3]);
  });

  it('lets the first cell decide, and spares marks of the other kind', () => {
    const marks = after(lits, ['shade', 1.5, 0.5], ['dot', 2.5, 0.5], ['shade', 0.5, 0.5, 3.5, 0.5]);
    expect(marks).toEqual({ ...NO_MARKS, shaded: [0, 1, 3], unshaded: [2] });
    const erased = after(lits, ['shade', 0.5, 0.5], ['dot', 2.5, 0.5], ['shade', 0.5, 0.5, 3.5, 0.5]);
    expect(erased).toEqual({ ...NO_MARKS, unshaded: [2] });
  });

  it('keeps a shaky click in its cell', () => {
    expect(after(lits, ['shade', 0.95, 0.95, 1.15, 1.1, 0.9, 1.2]).shaded).toEqual([0]);
  });

  it('writes nothing while a drag is off the grid', () => {
    expect(after(lits, ['shade', 0.5, 0.5, 0.5, -0.6, 3.5, -0.6, 3.5, 0.5]).shaded).toEqual([0, 3]);
  });

  it('passes over cells that would touch, where shaded cells may not', () => {
    expect(after(puzzleOf('kurodoko', size), ['shade', 0.5, 0.5, 3.5, 0.5]).shaded).toEqual([0, 2]);
  });

  it('greys a clue on a click, and never in a drag', () => {
    expect(greyedClues(cave, sheetAfter(cave, [['shade', 1.5, 0.5]]))).toEqual([{ kind: 'cell', cell: 1 }]);
    const sheet = sheetAfter(cave, [['shade', 1.5, 0.5, 3.5, 0.5]]);
    expect([greyedClues(cave, sheet), marksOf(cave, sheet).shaded]).toEqual([[], [2, 3]]);
  });
});

describe('lines', () => {
  const edges = [0, 1].map((cell) => grid.edge(cell, RIGHT));

  it('draws without shading, stops at a clue, and erases on a second drag', () => {
    const drag: [Pen, ...number[]] = ['shade', 0.5, 0.5, 3.5, 0.5];
    expect(after(yajilin, drag)).toEqual({ ...NO_MARKS, lines: edges });
    expect(after(yajilin, drag, drag)).toEqual(NO_MARKS);
  });

  it('does not take a drag that drew nothing for a click', () => {
    expect(after(yajilin, ['shade', 2.5, 0.5, 3.5, 0.5, 2.5, 0.5])).toEqual(NO_MARKS);
  });

  it('keeps lines and shading apart', () => {
    expect(after(yajilin, ['shade', 1.5, 0.5], ['shade', 0.5, 0.5, 2.5, 0.5])).toEqual({
      ...NO_MARKS,
      shaded: [1],
    });
    expect(after(yajilin, ['shade', 0.5, 0.5, 2.5, 0.5], ['shade', 1.5, 0.5]).shaded).toEqual([]);
  });

  it('crosses an edge on a right click near it, and dots a cell elsewhere', () => {
    expect(after(yajilin, ['dot', 0.9, 0.5], ['dot', 1.5, 1.5])).toEqual({
      ...NO_MARKS,
      crosses: [edges[0]],
      unshaded: [5],
    });
  });

  it('draws and crosses by key', () => {
    const draft = new Draft(yajilin, blankSheet(yajilin));
    writeKey(draft, { spot: { row: 0, column: 0 }, key: 'arrowright', direction: RIGHT, modifier: 'shift' });
    writeKey(draft, { spot: { row: 0, column: 1 }, key: 'arrowright', direction: RIGHT, modifier: 'alt' });
    expect(marksOf(yajilin, draft.sheet)).toEqual({ ...NO_MARKS, lines: [edges[0]], crosses: [edges[1]] });
    writeKey(draft, { spot: { row: 0, column: 1 }, key: 'delete' });
    expect(marksOf(yajilin, draft.sheet)).toEqual(NO_MARKS);
  });
});

describe('filling to a level', () => {
  // An arch, with legs in the first and third columns.
  const walls = wallsBetween(grid, ['aaab', 'acab', 'acab'].join(''));
  const apart = puzzleOf('aquarium', size, { walls });
  const level = { ...apart, variants: ['one-level'] };
  const filled = (puzzle: Puzzle, ...strokes: [Pen, ...number[]][]) =>
    marksOf(puzzle, sheetAfter(puzzle, strokes, true));

  it('follows the puzzle’s water rule', () => {
    expect(filled(level, ['shade', 0.5, 1.5]).shaded).toEqual([4, 6, 8, 10]);
    expect(filled(apart, ['shade', 0.5, 1.5]).shaded).toEqual([4, 8]);
  });

  it('drains from a level up, and dots from a level up', () => {
    expect(filled(level, ['shade', 0.5, 0.5], ['shade', 0.5, 1.5]).shaded).toEqual([8, 10]);
    expect(filled(apart, ['dot', 0.5, 1.5]).unshaded).toEqual([0, 1, 2, 4]);
  });
});
