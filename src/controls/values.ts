// The controls of genres in which a digit or a symbol is written in each cell.
import { gridOf, NONE } from '../geometry/grid.ts';
import { BLANK, INK, type Layer, type Mark, NO_INK, PENCIL } from '../puzzle/layer.ts';
import type { CellValue, Puzzle } from '../puzzle/puzzle.ts';
import { givensOf, withGivens } from '../puzzle/value-layer.ts';
import type { Controls, Hand } from './controls.ts';
import { isEraser, type Keystroke } from './keys.ts';
import type { Pad } from './pad.ts';
import { cellAt } from './trail.ts';

type Value = CellValue['value'];

interface Values {
  /** What is written: "number". */
  readonly noun: string;
  /** All the values of the puzzle's first layer. */
  all(puzzle: Puzzle): readonly Value[];
  /** Those that each cell could hold on an empty grid. */
  byCell(puzzle: Puzzle): (cell: number) => readonly Value[];
}

/** The keys under the digits pencil the first value, the second, and so on. */
const PENCIL_KEYS = 'qwertyuio'.split('');

/** One cell of a pad. It holds either a value, or pencil marks and values that are ruled out. */
class Entry {
  /** Empty for a given or a hole. */
  readonly values: readonly Value[];
  private readonly pad: Pad;
  private readonly layer: Layer;
  private readonly cell: number;

  constructor(pad: Pad, cell: number, values: readonly Value[]) {
    this.values = values;
    this.pad = pad;
    [this.layer] = pad.layers;
    this.cell = cell;
  }

  get written(): Value | undefined {
    return this.values.find((value) => this.markOf(value) === INK);
  }

  markOf(value: Value): Mark {
    return this.pad.get(this.layer, this.layer.placeOf({ cell: this.cell, value }));
  }

  /** Leaves just this value in the cell, or nothing. */
  write(written?: Value): void {
    for (const value of this.values) this.mark(value, value === written ? INK : BLANK);
  }

  /** A written value gives way to pencil marks. */
  pencil(value: Value, on: boolean): void {
    if (this.written !== undefined) this.write();
    this.mark(value, on ? PENCIL : BLANK);
  }

  /** Pencil marks rule a value out by leaving it out. Without them, it is shown struck through. */
  ruleOut(value: Value): void {
    if (this.written !== undefined) return;
    const hasOthers = this.values.some((other) => other !== value && this.markOf(other) === PENCIL);
    this.mark(value, hasOthers ? BLANK : NO_INK);
  }

  /** Goes on to the next value, and from the last to none. */
  cycle(): void {
    const { values, written } = this;
    this.write(values[written === undefined ? 0 : values.indexOf(written) + 1]);
  }

  named(key: string): Value | undefined {
    return this.values.find((value) => `${value}`.toLowerCase() === key);
  }

  private mark(value: Value, mark: Mark): void {
    if (this.values.includes(value))
      this.pad.set(this.layer, this.layer.placeOf({ cell: this.cell, value }), mark);
  }
}

function writeKey(entry: Entry, all: readonly Value[], { pen }: Hand, { key }: Keystroke): boolean {
  const isValue = all.some((value) => `${value}`.toLowerCase() === key);
  const pencilled = isValue ? pen === 'note' && entry.named(key) : entry.values[PENCIL_KEYS.indexOf(key)];
  // Where a cell may hold 12, a 2 goes after the 1 that is there.
  const typed = entry.named(`${entry.written}${key}`) ?? entry.named(key);
  if (isEraser(key)) entry.write();
  else if (key === ' ' || key === 'enter') entry.cycle();
  else if (pencilled !== undefined && pencilled !== false)
    entry.pencil(pencilled, entry.markOf(pencilled) !== PENCIL);
  else if (typed !== undefined) entry.write(typed);
  else return isValue;
  return true;
}

function helpFor(noun: string): Controls['help'] {
  const pencil = `With the pencil chosen, they make small notes of what a cell may hold.`;
  return {
    mouse: `Click a cell, then type its ${noun} or use the keypad. ${pencil} Clicking a cell again goes through its ${noun}s.`,
    touch: `Tap a cell, then the keys under the grid. ${pencil}`,
    keyboard: `Arrows move. Type a ${noun} to write it, or go through them with Space. Q, W, E, R, T, Y and U put the pencil marks 1 to 7 on or take them off. Delete clears.`,
  };
}

export function valueControls(values: Values): Controls {
  function entriesOn(pad: Pad): (cell: number) => Entry {
    const printed = new Set(givensOf(pad.puzzle).map(({ cell }) => cell));
    const valuesIn = values.byCell(pad.puzzle);
    return (cell) => new Entry(pad, cell, printed.has(cell) ? [] : valuesIn(cell));
  }
  /** The cell that was clicked, until a key is pressed. A first click only chooses it. */
  const clicked = new WeakMap<Puzzle, number>();
  return {
    pens: [
      { icon: 'pen', label: `Write ${values.noun}s` },
      { icon: 'pencil', label: 'Pencil marks' },
    ],
    help: helpFor(values.noun),
    keys: (puzzle) => [
      ...values.all(puzzle).map((value) => ({ key: `${value}`.toLowerCase() })),
      { key: 'delete', icon: 'close', label: 'Clear the cell' },
    ],
    begin(pad, { pen }, start) {
      const grid = gridOf(pad.puzzle);
      const cell = cellAt(grid, start);
      let hasLeft = false;
      return {
        moveTo(point) {
          hasLeft ||= cellAt(grid, point) !== cell;
          return false;
        },
        finish() {
          // A finger never writes, since a tap that missed the keypad would change a cell unseen.
          const isAgain = pen === 'ink' && clicked.get(pad.puzzle) === cell;
          if (isAgain && !hasLeft && cell !== NONE) entriesOn(pad)(cell).cycle();
          clicked.set(pad.puzzle, cell);
        },
      };
    },
    key(pad, hand, keystroke) {
      clicked.delete(pad.puzzle);
      const cell = gridOf(pad.puzzle).cellAt(keystroke.spot.row, keystroke.spot.column);
      return cell !== NONE && writeKey(entriesOn(pad)(cell), values.all(pad.puzzle), hand, keystroke);
    },
    write(pad, marks) {
      const entryAt = entriesOn(pad);
      for (const { cell, value } of marks.candidates ?? []) entryAt(cell).pencil(value, true);
      for (const { cell, value } of marks.ruledOut ?? []) entryAt(cell).ruleOut(value);
      for (const { cell, value } of marks.values ?? []) entryAt(cell).write(value);
    },
    impliedAnswer: (puzzle, marks) => ({
      shaded: [],
      lines: [],
      values: withGivens(puzzle, marks),
    }),
  };
}
