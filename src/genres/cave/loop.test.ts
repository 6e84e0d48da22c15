import { describe, expect, it } from 'vitest';
import { generate } from '../../api/generate.ts';
import type { Pen } from '../../controls/controls.ts';
import { Pad } from '../../controls/pad.ts';
import { borderAt } from '../../geometry/borders.ts';
import { DOWN, gridOf, LEFT, RIGHT, UP } from '../../geometry/grid.ts';
import { newGame, play, winningAnswer } from '../../play/game.ts';
import { readSavedGame, writeSavedGame } from '../../play/saved-game.ts';
import { hintOnSheet } from '../../play/sheet-hint.ts';
import { marksOnSheet, slotsOf, withMarks, withoutMarks } from '../../play/slots.ts';
import { NO_MARKS } from '../../puzzle/marks.ts';
import { about } from './about.ts';
import { controls } from './controls.ts';
import { loopAround } from './loop.ts';

const { puzzle, answer } = about.example;
const loop = loopAround(puzzle, answer);
const NOTHING = { ...NO_MARKS, borders: [], borderCrosses: [] };
const side = (cell: number, direction: number) => borderAt(puzzle, cell, direction);

function padWith(marks = {}) {
  const pad = new Pad(slotsOf(puzzle));
  pad.write(marks);
  return pad;
}

/** Each stroke is a pen and the x, y, x, y, ... of its way. */
function after(...strokes: [Pen, ...number[]][]) {
  const pad = padWith();
  for (const [pen, x, y, ...way] of strokes) {
    const stroke = controls.begin(pad, { pen }, { x, y });
    for (let at = 0; at < way.length; at += 2) stroke.moveTo({ x: way[at], y: way[at + 1] });
    stroke.finish();
  }
  return marksOnSheet(puzzle, pad.sheet);
}

describe('gestures', () => {
  it.each<Pen>(['ink', 'cycle'])('draws along the grid lines and shades nothing, with the pen %s', (pen) => {
    const drag: [Pen, ...number[]] = [pen, 2.15, 0.8, 2.6, 1.1, 4.1, 1.15, 3.9, 2];
    expect(after(drag)).toEqual({ ...NOTHING, borders: [side(7, UP), side(8, UP), side(8, RIGHT)] });
    expect(after(drag, drag)).toEqual(NOTHING);
  });

  it('draws the frame from just outside it', () => {
    expect(after(['ink', 1, -0.2, 3, -0.2]).borders).toEqual([side(1, UP), side(2, UP)]);
  });

  it('shades on a drag across the lines, even if it starts on one', () => {
    expect(after(['ink', 2.02, 0.5, 4.5, 0.5])).toEqual({ ...NOTHING, shaded: [2, 3, 4] });
  });

  it('gives a click to the line only if it is right on it', () => {
    expect(after(['ink', 2.5, 1.05], ['note', 2.95, 0.5], ['ink', 3.5, 1.2])).toEqual({
      ...NOTHING,
      shaded: [8],
      borders: [side(7, UP)],
      borderCrosses: [side(2, RIGHT)],
    });
  });

  it('cycles a side with Alt and an arrow, and deletes the mark of a cell before its sides', () => {
    const pad = padWith({ shaded: [7] });
    const press = (keystroke) => {
      controls.key(pad, { pen: 'ink' }, { spot: { row: 1, column: 2 }, ...keystroke });
      return marksOnSheet(puzzle, pad.sheet);
    };
    const arrow = { key: 'arrowleft', direction: LEFT, modifier: 'alt' };
    expect(press(arrow).borders).toEqual([side(7, LEFT)]);
    expect(press(arrow)).toMatchObject({ borders: [], borderCrosses: [side(7, LEFT)] });
    expect(press({ key: 'delete' })).toEqual({ ...NOTHING, borderCrosses: [side(7, LEFT)] });
    expect(press({ key: 'delete' })).toEqual(NOTHING);
  });
});

describe('a game', () => {
  const wonBy = (marks) => winningAnswer(padWith(marks));

  it('is won by the loop, with any marks that agree, and gives the answer as shading alone', () => {
    expect(wonBy({ borders: loop })).toStrictEqual(answer);
    expect(wonBy({ borders: loop, shaded: [7], unshaded: [1], borderCrosses: [side(0, DOWN)] })).toEqual(
      answer,
    );
    expect(wonBy({ borders: loop.slice(3), ...answer })).toStrictEqual(answer);
  });

  it('is not won by an open loop, a wrong one, or one that the shading contradicts', () => {
    expect(wonBy({ borders: loop.slice(1) })).toBeUndefined();
    expect(wonBy({ borders: loopAround(puzzle, { shaded: [7, 8], lines: [] }) })).toBeUndefined();
    expect(wonBy({ borders: loop, shaded: [1] })).toBeUndefined();
  });

  it('is saved with its loop', () => {
    const game = play(newGame(puzzle), padWith({ borders: loop.slice(4), shaded: [7] }).sheet);
    expect(readSavedGame(writeSavedGame({ game, details: {}, savedAt: 0 })).game).toEqual(game);
  });
});

describe('hints', () => {
  it.each([
    [{ borders: [side(0, DOWN)] }, 'the loop runs along the bottom of A1'],
    [{ borderCrosses: [side(0, UP)] }, 'the loop does not run along the top of A1'],
  ])('find a wrong mark on a line: %j', (wrong, words) => {
    const { sheet } = padWith(wrong);
    const found = hintOnSheet(puzzle, marksOnSheet(puzzle, sheet));
    expect(found).toMatchObject({ status: 'mistake', reason: expect.stringContaining(words) });
    expect(withoutMarks(puzzle, found.marks, sheet)).toEqual(padWith().sheet);
  });

  it('fill the last gap in the loop', () => {
    expect(hintOnSheet(puzzle, { ...NO_MARKS, borders: loop.slice(1) }).step.marks.borders).toEqual([
      loop[0],
    ]);
  });

  it('lead a player who draws only lines to a win, and never tell what the lines show', () => {
    const made = generate({ genre: 'cave', size: 7, difficulty: 'medium', seed: 'loop' });
    const grid = gridOf(made.puzzle);
    const right = loopAround(made.puzzle, made.answer);
    let game = newGame(made.puzzle);
    const reasons = [];
    for (let left = grid.cellCount; left > 0 && !winningAnswer(game); left--) {
      const marks = marksOnSheet(made.puzzle, game.sheet);
      const { step } = hintOnSheet(made.puzzle, marks);
      const { shaded } = controls.sketch.shows(made.puzzle, marks);
      expect(step.marks.shaded.filter((cell) => shaded.includes(cell))).toEqual([]);
      reasons.push(step.reason);
      const sides = step.marks.shaded.flatMap((cell) => [0, 1, 2, 3].map((way) => borderAt(grid, cell, way)));
      const borders = step.marks.borders ?? sides.filter((border) => right.includes(border));
      // A cell with no line beside it can only be shaded.
      const written = borders.length > 0 ? { ...NO_MARKS, borders } : step.marks;
      const next = play(game, withMarks(made.puzzle, written, game.sheet));
      game = next === game ? play(game, withMarks(made.puzzle, step.marks, game.sheet)) : next;
    }
    expect(winningAnswer(game)).toEqual(made.answer);
    expect(reasons.join(' ')).toContain('What you have drawn shows that ');
  });
});
