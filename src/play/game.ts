import { check } from '../api/check.ts';
import type { Sheet } from '../controls/sheet.ts';
import { playOf } from '../genres/loaded.ts';
import { INK, type Mark, PENCIL } from '../puzzle/layer.ts';
import { answerIn, hasMarks } from '../puzzle/marks.ts';
import type { Answer, Puzzle } from '../puzzle/puzzle.ts';
import { slotsOf, withoutSketch } from './slots.ts';

export type Change = readonly [slot: number, before: Mark, after: Mark];
export type Move = readonly Change[];

export interface Game {
  readonly puzzle: Puzzle;
  readonly sheet: Sheet;
  readonly past: readonly Move[];
  /** Moves that were undone, the next to redo last. */
  readonly future: readonly Move[];
  /** During a trial, how many of the past moves came before it. */
  readonly trialFrom: number | null;
  readonly seconds: number;
  /** The move that cleared a solved game, and the time on its other side. Not saved. */
  readonly otherClock?: { readonly move: Move; readonly seconds: number };
}

/** Keeps a saved game small. */
const MOST_UNDOS = 2000;

export function newGame(puzzle: Puzzle): Game {
  return { puzzle, sheet: slotsOf(puzzle).blank(), past: [], future: [], trialFrom: null, seconds: 0 };
}

export function changesBetween(before: Sheet, after: Sheet): Move {
  const changes: Change[] = [];
  before.forEach((mark, slot) => {
    if (mark !== after[slot]) changes.push([slot, mark, after[slot]]);
  });
  return changes;
}

/** Makes `sheet` the game's sheet, as one move. */
export function play(game: Game, sheet: Sheet): Game {
  const move = changesBetween(game.sheet, sheet);
  if (move.length === 0) return game;
  const past = [...game.past, move];
  return { ...game, sheet, past: game.trialFrom === null ? past.slice(-MOST_UNDOS) : past, future: [] };
}

export function canUndo({ past, trialFrom }: Game): boolean {
  return past.length > (trialFrom ?? 0);
}

/** Takes back all but the first `kept` moves. */
function rewind(game: Game, kept: number): Game {
  const undone = game.past.slice(kept).reverse();
  const sheet = [...game.sheet];
  for (const [slot, before] of undone.flat()) sheet[slot] = before;
  return { ...game, sheet, past: game.past.slice(0, kept), future: [...game.future, ...undone] };
}

/** Undoing or redoing the move that cleared a solved game brings back the time from its other side. */
function withClockAcross(game: Game, move: Move): Game {
  const { otherClock, seconds } = game;
  return otherClock?.move === move
    ? { ...game, seconds: otherClock.seconds, otherClock: { move, seconds } }
    : game;
}

export function undo(game: Game): Game {
  const last = game.past.length - 1;
  return canUndo(game) ? withClockAcross(rewind(game, last), game.past[last]) : game;
}

export function redo(game: Game): Game {
  const move = game.future.at(-1);
  if (!move) return game;
  const sheet = [...game.sheet];
  for (const [slot, , after] of move) sheet[slot] = after;
  return withClockAcross(
    { ...game, sheet, past: [...game.past, move], future: game.future.slice(0, -1) },
    move,
  );
}

export function startTrial(game: Game): Game {
  return { ...game, trialFrom: game.trialFrom ?? game.past.length };
}

export function keepTrial(game: Game): Game {
  return { ...game, trialFrom: null };
}

/** The dropped moves can still be redone, in case this was a slip. */
export function dropTrial(game: Game): Game {
  return keepTrial(rewind(game, game.trialFrom ?? game.past.length));
}

/** Clears the sheet, as a move like any other, so a trial goes on. A solved game also starts its clock again. */
export function restart(game: Game): Game {
  const cleared = play(game, slotsOf(game.puzzle).blank());
  if (!winningAnswer(game)) return cleared;
  const move = cleared.past[cleared.past.length - 1];
  return { ...cleared, seconds: 0, otherClock: { move, seconds: game.seconds } };
}

/** The answer that the marks amount to, if it obeys every rule. Dots and crosses are never needed. */
export function winningAnswer({ puzzle, sheet }: Pick<Game, 'puzzle' | 'sheet'>): Answer | undefined {
  const slots = slotsOf(puzzle);
  const marks = slots.marksOn(sheet);
  // A grid with few clues may obey every rule before anything is written.
  if (!hasMarks(marks)) return undefined;
  const obeysRules = (answer: Answer): boolean => check(puzzle, answer).length === 0;
  const written = answerIn(withoutSketch(puzzle, marks));
  if (obeysRules(written)) return written;

  const { controls } = playOf(puzzle.genre);
  const implied = controls.impliedAnswer?.(puzzle, marks);
  if (!implied) return undefined;
  const inked = new Set(
    slots.filledBy({ ...implied, ...controls.sketch?.of(puzzle, implied) }).map(([slot]) => slot),
  );
  const agrees = slots
    .filledBy(marks)
    .every(([slot, mark]) => mark === PENCIL || inked.has(slot) === (mark === INK));
  return agrees && obeysRules(implied) ? implied : undefined;
}

/** A cell of the last move, unless that only greyed a clue. */
export function lastCell({ puzzle, past }: Game): number | undefined {
  const slot = past.at(-1)?.at(-1)?.[0];
  const at = slot === undefined ? undefined : slotsOf(puzzle).placeAt(slot);
  return at?.layer.cellsOf(at.place)[0];
}
