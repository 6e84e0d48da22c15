import type { Board } from '../../checks/board.ts';

/** The letter that four connected cells form. A square has none. */
function letterOf({ grid }: Board, piece: readonly number[]): string | undefined {
  const rows = new Set(piece.map((cell) => grid.row(cell))).size;
  const columns = new Set(piece.map((cell) => grid.column(cell))).size;
  if (rows === 1 || columns === 1) return 'I';
  if (rows === 2 && columns === 2) return undefined;
  const sides = piece.map((cell) => grid.touching(cell).filter((other) => piece.includes(other)));
  if (sides.some((touching) => touching.length === 3)) return 'T';
  const runsStraight = sides.some(([before, after], index) => before + after === 2 * piece[index]);
  return runsStraight ? 'L' : 'S';
}

/** The groups of shaded cells that no wall cuts, each with its letter if it is an L, I, T or S. */
export function piecesOf(board: Board): { cells: number[]; letter?: string }[] {
  return board
    .enclosures(board.shadedAmong(board.cells))
    .map((cells) => ({ cells, letter: cells.length === 4 ? letterOf(board, cells) : undefined }));
}
