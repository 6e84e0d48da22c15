// Digits and symbols that a player writes in cells.
import type { CellValue } from '../puzzle/puzzle.ts';
import { givensOf } from '../puzzle/value-layer.ts';
import { centreOf } from './cells.ts';
import { CLUE_SIZE } from './clues.ts';
import type { Shape } from './scene.ts';
import { centredText } from './shapes.ts';
import type { View } from './view.ts';

/** The side of the square that small marks share, which keeps them clear of thick walls. */
const NOTE_AREA = 0.84;
const LARGEST_NOTE = 0.36;

/** Lighter than the givens, so that the two differ in black and white too. */
export function writtenValues({ grid, puzzle, marks }: View): Shape[] {
  const printed = new Set(givensOf(puzzle).map(({ cell }) => cell));
  return (marks.values ?? [])
    .filter(({ cell }) => !printed.has(cell))
    .map(({ cell, value }) => centredText(`${value}`, ...centreOf(grid, cell), CLUE_SIZE, 'line', 'regular'));
}

/** Pencil marks, and ruled-out values struck through, in cells that are still empty. Each of `all` has its own place. */
export function notes({ grid, puzzle, marks, pen }: View, all: readonly CellValue['value'][]): Shape[] {
  const filled = new Set([...givensOf(puzzle), ...(marks.values ?? [])].map(({ cell }) => cell));
  const columns = Math.ceil(Math.sqrt(all.length));
  const rows = Math.ceil(all.length / columns);
  const widest = Math.max(...all.map((value) => `${value}`.length));
  const size = Math.min(LARGEST_NOTE, (1.1 * NOTE_AREA) / rows, (1.5 * NOTE_AREA) / (columns * widest));

  function note({ cell, value }: CellValue, isStruck: boolean): Shape[] {
    if (filled.has(cell)) return [];
    const [middleX, middleY] = centreOf(grid, cell);
    const index = all.indexOf(value);
    const x = middleX + NOTE_AREA * (((index % columns) + 0.5) / columns - 0.5);
    const y = middleY + NOTE_AREA * ((Math.floor(index / columns) + 0.5) / rows - 0.5);
    // A thin digit would be lost under its stroke.
    const text = centredText(`${value}`, x, y, size, 'mark', isStruck ? 'bold' : 'regular');
    if (!isStruck) return [text];
    const arm = 0.38 * size;
    const stroke = { role: 'mark', width: pen.thin, cap: 'round' } as const;
    return [text, { kind: 'path', runs: [[x - arm, y - arm, x + arm, y + arm]], stroke }];
  }

  return [
    ...(marks.candidates ?? []).flatMap((mark) => note(mark, false)),
    ...(marks.ruledOut ?? []).flatMap((mark) => note(mark, true)),
  ];
}
