import { Pad } from '../controls/pad.ts';
import { type Sheet, Slots } from '../controls/sheet.ts';
import { layersOf } from '../genres/catalogue.ts';
import { playOf } from '../genres/loaded.ts';
import type { Marks, Puzzle } from '../puzzle/puzzle.ts';

const known = new WeakMap<Puzzle, Slots>();

export function slotsOf(puzzle: Puzzle): Slots {
  const slots = known.get(puzzle) ?? new Slots(puzzle, layersOf(puzzle));
  known.set(puzzle, slots);
  return slots;
}

export function marksOnSheet(puzzle: Puzzle, sheet: Sheet): Marks {
  return slotsOf(puzzle).marksOn(sheet);
}

/** A sheet with the marks of a hint or a file copied onto it. */
export function withMarks(puzzle: Puzzle, marks: Marks, sheet?: Sheet): Sheet {
  const pad = new Pad(slotsOf(puzzle), sheet);
  const { controls } = playOf(puzzle.genre);
  if (controls.write) controls.write(pad, marks);
  else pad.write(marks);
  return pad.sheet;
}

export function withoutMarks(puzzle: Puzzle, marks: Marks, sheet: Sheet): Sheet {
  const pad = new Pad(slotsOf(puzzle), sheet);
  pad.erase(marks);
  return pad.sheet;
}
