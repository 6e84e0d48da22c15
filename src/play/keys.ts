import { NONE } from '../grid/grid.ts';
import type { Draft, Pen } from './draft.ts';
import { clueAt, hasLines, INK, NO_INK, type Spot } from './sheet.ts';

/** A key pressed with the cursor on `spot`. */
export interface Keystroke {
  readonly spot: Spot;
  /** As in `KeyboardEvent.key`, in lower case. */
  readonly key: string;
  /** For an arrow key, its direction. */
  readonly direction?: number;
  readonly modifier?: 'shift' | 'alt';
}

const PENS = new Map<string, Pen>([
  [' ', 'cycle'],
  ['enter', 'cycle'],
  ['s', 'shade'],
  ['d', 'dot'],
  ['.', 'dot'],
]);

export function isEraser(key: string): boolean {
  return key === 'delete' || key === 'backspace';
}

/** Writes what the key stands for. False if it stands for nothing. */
export function writeKey(draft: Draft, { spot, key, direction, modifier }: Keystroke): boolean {
  const pen = PENS.get(key);
  if (pen) {
    draft.press(spot, pen);
    return true;
  }
  const { grid, puzzle } = draft;
  const cell = grid.cellAt(spot.row, spot.column);
  if (cell === NONE) return false;
  if (isEraser(key)) {
    draft.clearCell(cell);
    return true;
  }
  if (direction === undefined || !modifier) return false;
  const next = grid.neighbour(cell, direction);
  if (hasLines(puzzle)) draft.toggleEdge(grid.edge(cell, direction), modifier === 'shift' ? INK : NO_INK);
  // A clue has no mark to repeat.
  else if (modifier === 'shift' && next !== NONE && !clueAt(puzzle, spot))
    draft.markCell(next, draft.sheet[cell]);
  return true;
}
