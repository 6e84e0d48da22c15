import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GENRES, ABOUT } from '../genres/catalogue.ts';
import { cellsExcept } from '../geometry/complement.ts';
import type { Marks, Puzzle } from '../puzzle/puzzle.ts';
import { NO_MARKS } from '../puzzle/marks.ts';
import { describeMove, describeTime, spotNamer } from './describe.ts';
import {
  canUndo,
  dropTrial,
  type Game,
  keepTrial,
  lastCell,
  newGame,
  play,
  redo,
  restart,
  startTrial,
  undo,
  winningAnswer,
} from './game.ts';
import { marksOnSheet, withMarks } from './slots.ts';

function written(game: Game, marks: Partial<Marks>): Game {
  return play(game, withMarks(game.puzzle, { ...NO_MARKS, ...marks }, game.sheet));
}

const win = (puzzle: Puzzle, marks: Partial<Marks>) => winningAnswer(written(newGame(puzzle), marks));

describe('history', () => {
  const start = newGame(ABOUT.lits.example.puzzle);
  const shaded = (game: Game) => marksOnSheet(game.puzzle, game.sheet).shaded;

  it('undoes any moves back to the start, and redoes them all', () => {
    const cells = fc.array(fc.nat(15), { maxLength: 4 });
    const property = fc.property(fc.array(fc.record({ shaded: cells, unshaded: cells })), (moves) => {
      const end = moves.reduce(written, start);
      const undone = moves.reduce((game) => undo(game), end);
      expect(undone.sheet).toEqual(start.sheet);
      expect(moves.reduce((game) => redo(game), undone)).toEqual(end);
    });
    fc.assert(property, { seed: 1 });
  });

  it('keeps or drops a trial, and undoes no further than its start', () => {
    const trial = written(written(startTrial(written(start, { shaded: [0] })), { shaded: [1] }), {
      shaded: [2],
    });
    expect(shaded(dropTrial(trial))).toEqual([0]);
    expect(shaded(redo(redo(dropTrial(trial))))).toEqual([0, 1, 2]);
    expect(canUndo(undo(undo(trial)))).toBe(false);
    expect(canUndo(undo(undo(keepTrial(trial))))).toBe(true);
    expect(lastCell(trial)).toBe(2);
  });

  it('can undo a restart', () => {
    const cleared = restart(written(start, { shaded: [3] }));
    expect([shaded(cleared), shaded(undo(cleared))]).toEqual([[], [3]]);
  });

  it('stays in a trial through a restart and its undoing', () => {
    const cleared = restart(written(startTrial(written(start, { shaded: [0] })), { shaded: [1] }));
    const games = [cleared, undo(cleared), dropTrial(undo(cleared)), dropTrial(cleared)];
    expect(games.map(shaded)).toEqual([[], [0, 1], [0], [0]]);
  });

  it('gives a solved game its time back when its restart is undone', () => {
    const cleared = restart({ ...written(start, ABOUT.lits.example.answer), seconds: 90 });
    const replayed = { ...written(cleared, { shaded: [3] }), seconds: 7 };
    const restored = undo(undo(replayed));
    const games = [cleared, undo(replayed), restored, redo(restored), undo(redo(restored))];
    expect(games.map(({ seconds }) => seconds)).toEqual([0, 7, 90, 7, 90]);
  });
});

describe('winning', () => {
  it.each(GENRES.map(({ name }) => name))(
    'takes the answer to %s with or without dots, and no less',
    (genre) => {
      const { puzzle, answer } = ABOUT[genre].example;
      expect(win(puzzle, answer)).toEqual(answer);
      expect(win(puzzle, { ...answer, unshaded: cellsExcept(puzzle, answer.shaded).slice(0, 5) })).toEqual(
        answer,
      );
      expect(win(puzzle, {})).toBeUndefined();
      expect(win(puzzle, { shaded: answer.shaded.slice(1), lines: answer.lines.slice(1) })).toBeUndefined();
    },
  );

  it('takes no blank grid, even one that breaks no rule', () => {
    expect(win({ ...ABOUT.cave.example.puzzle, clues: [] }, {})).toBeUndefined();
  });

  it('takes a Cave of which only the inside is marked', () => {
    const { puzzle, answer } = ABOUT.cave.example;
    const inside = cellsExcept(puzzle, [...answer.shaded, ...puzzle.clues.map(({ cell }) => cell)]);
    expect(win(puzzle, { unshaded: inside })).toEqual(answer);
    expect(win(puzzle, { unshaded: inside.slice(1) })).toBeUndefined();
  });

  it('takes a Yajilin loop without its shading, unless a dot denies the shading', () => {
    const { puzzle, answer } = ABOUT.yajilin.example;
    expect(win(puzzle, { lines: answer.lines })).toEqual(answer);
    expect(win(puzzle, { lines: answer.lines, unshaded: [answer.shaded[0]] })).toBeUndefined();
    expect(win(puzzle, { shaded: answer.shaded })).toBeUndefined();
  });
});

describe('words', () => {
  it('names cells and moves in the genre’s own words', () => {
    const game = written(newGame({ ...ABOUT.cave.example.puzzle, clues: [{ cell: 2, value: 4 }] }), {
      shaded: [0],
      unshaded: [1],
    });
    const names = [0, 1, 2, 3].map((column) => spotNamer(game.puzzle, game.sheet)({ row: 0, column }));
    expect(names).toEqual(['A1, outside', 'B1, inside', 'C1, clue 4', 'D1, blank']);
    expect(describeMove(game.puzzle, game.past[0])).toBe('A1 outside, B1 inside.');
  });

  it('tells the time', () => {
    expect([5, 245, 3845].map(describeTime)).toEqual(['0:05', '4:05', '1:04:05']);
  });
});
