// Cells and clues as the reports name them: C4 in text, and row and column from 0 in JSON.
import { clueText } from '../../formats/glyphs.ts';
import { gridOf } from '../../grid/grid.ts';
import { cellName, columnName } from '../../grid/names.ts';
import type { ClueRef, Puzzle } from '../../grid/puzzle.ts';

type Position = [row: number, column: number];

export function positionOf({ width }: Puzzle, cell: number): Position {
  return [Math.floor(cell / width), cell % width];
}

/** The two cells between which an edge lies. */
export function endsOf(puzzle: Puzzle, edge: number): Position[] {
  return Array.from(gridOf(puzzle).ends.subarray(2 * edge, 2 * edge + 2), (cell) => positionOf(puzzle, cell));
}

export function clueInWords(puzzle: Puzzle, clue: ClueRef): string {
  switch (clue.kind) {
    case 'row':
      return `the total ${puzzle.rowTotals[clue.row]} of row ${clue.row + 1}`;
    case 'column':
      return `the total ${puzzle.columnTotals[clue.column]} of column ${columnName(clue.column)}`;
    case 'region':
      return `the region at ${cellName(puzzle, clue.cell)}`;
    case 'cell': {
      const printed = puzzle.clues.find(({ cell }) => cell === clue.cell) ?? {};
      return `the ${clueText(printed)} in ${cellName(puzzle, clue.cell)}`;
    }
  }
}

export function clueToJson(puzzle: Puzzle, clue: ClueRef): object {
  if (!('cell' in clue)) return clue;
  const [row, column] = positionOf(puzzle, clue.cell);
  return { kind: clue.kind, row, column };
}
