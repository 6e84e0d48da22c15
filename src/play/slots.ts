import { Pad } from '../controls/pad.ts';
import { type Sheet, Slots } from '../controls/sheet.ts';
import { ABOUT, layersOf } from '../genres/catalogue.ts';
import { playOf } from '../genres/loaded.ts';
import type { Layer } from '../puzzle/layer.ts';
import { filledIn } from '../puzzle/marks.ts';
import type { Marks, Puzzle } from '../puzzle/puzzle.ts';

const known = new WeakMap<Puzzle, Slots>();

/** None or one. */
export function sketchLayersOf(puzzle: Puzzle): Layer[] {
  const layer = ABOUT[puzzle.genre].sketchLayer?.(puzzle);
  return layer ? [layer] : [];
}

export function slotsOf(puzzle: Puzzle): Slots {
  const slots = known.get(puzzle) ?? new Slots(puzzle, [...layersOf(puzzle), ...sketchLayersOf(puzzle)]);
  known.set(puzzle, slots);
  return slots;
}

/** They include a sketch, which the library does not take. */
export function marksOnSheet(puzzle: Puzzle, sheet: Sheet): Marks {
  return slotsOf(puzzle).marksOn(sheet);
}

export function withoutSketch(puzzle: Puzzle, marks: Marks): Marks {
  const lists = sketchLayersOf(puzzle).flatMap((layer) => layer.lists);
  return filledIn({ ...marks, ...Object.fromEntries(lists.map((list) => [list, undefined])) });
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
