import { listed } from '../base/wording.ts';
import { DOWN, type Grid, RIGHT } from '../grid/grid.ts';
import { cellName } from '../grid/names.ts';
import { marksOf } from './model.ts';

/** A genre's words for a cell's two states, to follow "C4 is". */
export interface Words {
  readonly shaded: string;
  readonly unshaded: string;
}

/** Shorter runs of cells are listed one by one. */
const SHORTEST_RANGE = 4;

/** Names cells and marks in one genre's words. */
export class Voice {
  readonly grid: Grid;
  readonly words: Words;

  constructor(grid: Grid, words: Words) {
    this.grid = grid;
    this.words = words;
  }

  cell(cell: number): string {
    return cellName(this.grid, cell);
  }

  /** "C4 and C5", or "C4 to C9" for a straight run. */
  cells(cells: Iterable<number>, conjunction: 'and' | 'or' = 'and'): string {
    const left = new Set([...cells].sort((a, b) => a - b));
    const parts: string[] = [];
    for (const first of left) {
      const runs = [RIGHT, DOWN].map((direction) => {
        const run = [first, ...this.grid.ray(first, direction)];
        const gap = run.findIndex((cell) => !left.has(cell));
        return gap < 0 ? run : run.slice(0, gap);
      });
      const run = runs.find(({ length }) => length >= SHORTEST_RANGE) ?? [first];
      for (const cell of run) left.delete(cell);
      parts.push(
        run.length > 1 ? `${this.cell(first)} to ${this.cell(run[run.length - 1])}` : this.cell(first),
      );
    }
    return listed(parts, conjunction);
  }

  /** "C4 is shaded", "C4 and C5 are shaded". */
  cellsAre(cells: readonly number[], state: string): string {
    return `${this.cells(cells)} ${cells.length === 1 ? 'is' : 'are'} ${state}`;
  }

  /** "it is shaded" or "they are shaded", for cells that have just been named. */
  theyAre(cells: readonly number[], state: string): string {
    return `${cells.length === 1 ? 'it is' : 'they are'} ${state}`;
  }

  /** "C4-C5". */
  edge(edge: number): string {
    return `${this.cell(this.grid.ends[2 * edge])}-${this.cell(this.grid.ends[2 * edge + 1])}`;
  }

  /** The literals as a clause: "C4 is shaded, and C5 and C6 are unshaded". */
  facts(literals: readonly number[]): string {
    const { shaded, unshaded, lines, crosses } = marksOf(this.grid, literals);
    const edges = (list: readonly number[], conjunction: 'and' | 'or'): string =>
      listed(
        list.map((edge) => this.edge(edge)),
        conjunction,
      );
    return [
      shaded.length > 0 && this.cellsAre(shaded, this.words.shaded),
      unshaded.length > 0 && this.cellsAre(unshaded, this.words.unshaded),
      lines.length > 0 && `the loop runs along ${edges(lines, 'and')}`,
      crosses.length > 0 && `the loop does not run along ${edges(crosses, 'or')}`,
    ]
      .filter((clause) => clause !== false)
      .join(', and ');
  }

  /** The cells that the literals speak of. */
  cellsOf(literals: readonly number[]): number[] {
    const { cellCount, ends } = this.grid;
    return literals.flatMap((literal) => {
      const edge = (literal >> 1) - cellCount;
      return edge < 0 ? [literal >> 1] : [ends[2 * edge], ends[2 * edge + 1]];
    });
  }
}
