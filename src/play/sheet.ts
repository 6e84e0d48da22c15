import { ABOUT } from '../genres/catalogue.ts';
import { gridOf } from '../grid/grid.ts';
import type { ClueRef, Marks, Puzzle } from '../grid/puzzle.ts';

export const BLANK = 0;
/** A shaded cell, a line or a greyed clue. */
export const INK = 1;
/** A dot in a cell or a cross on an edge. */
export const NO_INK = 2;

export type Mark = typeof BLANK | typeof INK | typeof NO_INK;

/**
 * All that a player has written, one mark a slot: the cells, then the edges, then the clues of the cells,
 * of the rows and of the columns. A cell's slot is its number. Saved games depend on this order.
 */
export type Sheet = readonly Mark[];

/** A cell, or one step past the last column or row, where the totals stand. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

export function edgeSlot(puzzle: Puzzle, edge: number): number {
  return gridOf(puzzle).cellCount + edge;
}

function firstClueSlot(puzzle: Puzzle): number {
  return edgeSlot(puzzle, gridOf(puzzle).edgeCount);
}

export function clueSlot(puzzle: Puzzle, clue: ClueRef): number {
  const { width, height } = puzzle;
  if (clue.kind === 'row') return firstClueSlot(puzzle) + width * height + clue.row;
  if (clue.kind === 'column') return firstClueSlot(puzzle) + width * height + height + clue.column;
  return firstClueSlot(puzzle) + clue.cell;
}

export function blankSheet(puzzle: Puzzle): Mark[] {
  return Array<Mark>(clueSlot(puzzle, { kind: 'column', column: puzzle.width })).fill(BLANK);
}

export function hasLines({ genre }: Puzzle): boolean {
  return ABOUT[genre].layers.includes('lines');
}

/** The number or total printed at a spot. */
export function clueAt(puzzle: Puzzle, { row, column }: Spot): ClueRef | undefined {
  const { width, height, clues, rowTotals, columnTotals } = puzzle;
  if (column === width) return typeof rowTotals[row] === 'number' ? { kind: 'row', row } : undefined;
  if (row === height)
    return typeof columnTotals[column] === 'number' ? { kind: 'column', column } : undefined;
  const cell = row * width + column;
  return clues.some((clue) => clue.cell === cell) ? { kind: 'cell', cell } : undefined;
}

export function greyedClues(puzzle: Puzzle, sheet: Sheet): ClueRef[] {
  const clues: ClueRef[] = [
    ...puzzle.clues.map(({ cell }) => ({ kind: 'cell', cell }) as const),
    ...puzzle.rowTotals.map((_, row) => ({ kind: 'row', row }) as const),
    ...puzzle.columnTotals.map((_, column) => ({ kind: 'column', column }) as const),
  ];
  return clues.filter((clue) => sheet[clueSlot(puzzle, clue)] === INK);
}

export function marksOf(puzzle: Puzzle, sheet: Sheet): Marks {
  const { cellCount, edgeCount } = gridOf(puzzle);
  const find = (mark: Mark, first: number, count: number): number[] => {
    const found: number[] = [];
    for (let index = 0; index < count; index++) if (sheet[first + index] === mark) found.push(index);
    return found;
  };
  return {
    shaded: find(INK, 0, cellCount),
    unshaded: find(NO_INK, 0, cellCount),
    lines: find(INK, cellCount, edgeCount),
    crosses: find(NO_INK, cellCount, edgeCount),
  };
}

/** The slots that `marks` fills, each with its mark. */
export function slotsOf(puzzle: Puzzle, marks: Marks): [slot: number, mark: Mark][] {
  return [
    ...marks.shaded.map((cell): [number, Mark] => [cell, INK]),
    ...marks.unshaded.map((cell): [number, Mark] => [cell, NO_INK]),
    ...marks.lines.map((edge): [number, Mark] => [edgeSlot(puzzle, edge), INK]),
    ...marks.crosses.map((edge): [number, Mark] => [edgeSlot(puzzle, edge), NO_INK]),
  ];
}
