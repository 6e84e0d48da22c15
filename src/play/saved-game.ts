import * as v from 'valibot';
import { PencilpressError } from '../base/errors.ts';
import { gridOf } from '../grid/grid.ts';
import type { Puzzle } from '../grid/puzzle.ts';
import type { Game } from './game.ts';
import { type Details, readAppLink, writeAppLink } from './link.ts';
import { BLANK, blankSheet, edgeSlot, hasLines, INK, type Mark, NO_INK } from './sheet.ts';

const FORMAT = 'pencilpress-game';
const VERSION = 1;

export interface SavedGame {
  readonly game: Game;
  readonly details: Details;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const mark = v.picklist([BLANK, INK, NO_INK]);
const moves = v.array(v.array(v.strictTuple([count, mark, mark])));

const Heading = v.object({ format: v.literal(FORMAT), version: v.pipe(count, v.minValue(1)) });

const Body = v.object({
  link: v.string(),
  /** One digit for each slot of the sheet. */
  marks: v.pipe(v.string(), v.regex(/^[012]*$/)),
  past: moves,
  future: moves,
  trialFrom: v.nullable(count),
  seconds: count,
  savedAt: v.pipe(count, v.maxValue(8.64e15)),
});

function refuse(why: string): never {
  throw new PencilpressError('input', `This saved game ${why}.`);
}

function parse<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  return success ? output : refuse(`is damaged at ${v.getDotPath(issues[0]) ?? 'its start'}`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse('is damaged: it is not JSON');
  }
}

function slotTest(puzzle: Puzzle): (slot: number) => boolean {
  const { cellCount, edgeCount } = gridOf(puzzle);
  const end = blankSheet(puzzle).length;
  const isEdge = (slot: number): boolean => slot >= cellCount && slot < edgeSlot(puzzle, edgeCount);
  return (slot) => slot < end && (hasLines(puzzle) || !isEdge(slot));
}

export function readSavedGame(text: string): SavedGame {
  const data = parseJson(text);
  if (parse(Heading, data).version > VERSION) refuse('comes from a newer Pencilpress. Update to open it');
  const { link, marks, past, future, trialFrom, seconds, savedAt } = parse(Body, data);
  const address = readAppLink(link);
  if (address.page !== 'play') refuse('holds no puzzle');

  const { puzzle, details } = address;
  const sheet = Array.from(marks, (digit) => Number(digit) as Mark);
  const exists = slotTest(puzzle);
  const fits =
    sheet.length === blankSheet(puzzle).length &&
    sheet.every((written, slot) => written === BLANK || exists(slot)) &&
    [...past, ...future].every((move) => move.every(([slot]) => exists(slot))) &&
    (trialFrom ?? 0) <= past.length;
  if (!fits) refuse('is damaged: its marks do not fit its puzzle');
  return { game: { puzzle, sheet, past, future, trialFrom, seconds }, details, savedAt };
}

export function writeSavedGame({ game, details, savedAt }: SavedGame): string {
  const { puzzle, sheet, past, future, trialFrom, seconds } = game;
  const link = writeAppLink({ page: 'play', puzzle, details });
  const marks = sheet.join('');
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    link,
    marks,
    past,
    future,
    trialFrom,
    seconds,
    savedAt,
  });
}
