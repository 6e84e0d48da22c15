import { ABOUT } from '../genres/catalogue.ts';
import { DIRECTIONS, gridOf, NONE } from '../grid/grid.ts';
import { cellName, columnName } from '../grid/names.ts';
import type { ClueRef, Puzzle } from '../grid/puzzle.ts';
import type { Change, Move } from './game.ts';
import { BLANK, clueSlot, edgeSlot, INK, type Mark, NO_INK, type Sheet, type Spot } from './sheet.ts';

const MOST_CHANGES_NAMED = 4;

/** Short enough for a list. */
export function nameClue(puzzle: Puzzle, clue: ClueRef): string {
  if (clue.kind === 'row') return `row ${clue.row + 1}`;
  if (clue.kind === 'column') return `column ${columnName(clue.column)}`;
  return `${clue.kind === 'region' ? 'the region of ' : ''}${cellName(puzzle, clue.cell)}`;
}

function cellWord({ genre }: Puzzle, mark: Mark): string {
  const { shaded, unshaded } = ABOUT[genre].words;
  return ['blank', shaded, unshaded][mark];
}

/** Names each spot for a screen reader: its place, what is printed there and what is written there. */
export function spotNamer(puzzle: Puzzle, sheet: Sheet): (spot: Spot) => string {
  const grid = gridOf(puzzle);
  const clues = new Map(puzzle.clues.map((clue) => [clue.cell, clue]));
  const walls = new Set(puzzle.walls);
  const greyed = (clue: ClueRef): string => (sheet[clueSlot(puzzle, clue)] === INK ? ', greyed out' : '');

  function sides(cell: number, what: string, has: (edge: number) => boolean): string {
    const found = DIRECTIONS.filter(
      (_, side) => grid.edge(cell, side) !== NONE && has(grid.edge(cell, side)),
    );
    return found.length > 0 ? `, ${what} ${found.join(' and ')}` : '';
  }

  function content(cell: number): string {
    const clue = clues.get(cell);
    if (!clue) return cellWord(puzzle, sheet[cell]);
    return `clue ${clue.value ?? 'unknown'}${clue.arrow ? ` ${clue.arrow}` : ''}${greyed({ kind: 'cell', cell })}`;
  }

  return ({ row, column }) => {
    if (column === puzzle.width) {
      return `Row ${row + 1}, total ${puzzle.rowTotals[row] ?? 'not given'}${greyed({ kind: 'row', row })}`;
    }
    if (row === puzzle.height) {
      const total = puzzle.columnTotals[column] ?? 'not given';
      return `Column ${columnName(column)}, total ${total}${greyed({ kind: 'column', column })}`;
    }
    const cell = grid.cellAt(row, column);
    return (
      `${cellName(puzzle, cell)}, ${content(cell)}` +
      sides(cell, 'line', (edge) => sheet[edgeSlot(puzzle, edge)] === INK) +
      sides(cell, 'cross', (edge) => sheet[edgeSlot(puzzle, edge)] === NO_INK) +
      sides(cell, 'wall', (edge) => walls.has(edge))
    );
  };
}

function describeChange(puzzle: Puzzle, [slot, , mark]: Change): string {
  const { cellCount, edgeCount, ends } = gridOf(puzzle);
  if (slot < cellCount) return `${cellName(puzzle, slot)} ${cellWord(puzzle, mark)}`;
  const edge = slot - cellCount;
  if (edge >= edgeCount) return mark === BLANK ? 'Clue restored' : 'Clue greyed out';
  const between = `${cellName(puzzle, ends[2 * edge])} and ${cellName(puzzle, ends[2 * edge + 1])}`;
  return `${['Nothing', 'Line', 'Cross'][mark]} between ${between}`;
}

export function describeMove(puzzle: Puzzle, move: Move): string {
  const named = move.slice(0, MOST_CHANGES_NAMED).map((change) => describeChange(puzzle, change));
  const rest = move.length - named.length;
  return `${named.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}.`;
}

/** As on a clock: 4:05, or 1:04:05. */
export function describeTime(seconds: number): string {
  const whole = Math.floor(seconds);
  const pad = (part: number): string => String(part % 60).padStart(2, '0');
  const minutes = Math.floor(whole / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(whole)}`;
}
