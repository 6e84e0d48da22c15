import { type Grid, gridOf, NONE } from '../geometry/grid.ts';
import { cellName } from '../geometry/names.ts';
import type { Answer, Puzzle } from '../puzzle/puzzle.ts';

/** One place where an answer breaks a rule. */
export interface Violation {
  /** The rule's fixed name, such as `shaded-touch`. */
  readonly rule: string;
  readonly message: string;
  /** In rising order. */
  readonly cells: number[];
}

/** Whether one may step from a cell to its neighbour over the edge between them. */
type Passage = (to: number, edge: number) => boolean;

/** A puzzle with a finished answer, as the plain checkers see it. Nothing here is shared with the engine. */
export class Board {
  readonly puzzle: Puzzle;
  readonly answer: Answer;
  readonly grid: Grid;
  readonly cells: number[];
  readonly shaded: ReadonlySet<number>;
  readonly lines: ReadonlySet<number>;
  readonly walls: ReadonlySet<number>;

  constructor(puzzle: Puzzle, answer: Answer) {
    this.puzzle = puzzle;
    this.answer = answer;
    this.grid = gridOf(puzzle);
    this.cells = [];
    for (let cell = 0; cell < this.grid.cellCount; cell++) this.cells.push(cell);
    this.shaded = new Set(answer.shaded);
    this.lines = new Set(answer.lines);
    this.walls = new Set(puzzle.walls);
  }

  name(cell: number): string {
    return cellName(this.puzzle, cell);
  }

  shadedAmong(cells: readonly number[]): number[] {
    return cells.filter((cell) => this.shaded.has(cell));
  }

  unshadedAmong(cells: readonly number[]): number[] {
    return cells.filter((cell) => !this.shaded.has(cell));
  }

  /** The cells that can be reached from `start`, which comes first. */
  flood(start: number, passable: Passage): number[] {
    const reached = new Set([start]);
    for (const cell of reached) {
      for (let direction = 0; direction < 4; direction++) {
        const next = this.grid.neighbour(cell, direction);
        if (next !== NONE && passable(next, this.grid.edge(cell, direction))) reached.add(next);
      }
    }
    return [...reached];
  }

  /** Splits cells into connected groups. */
  groups(cells: readonly number[], joins: (edge: number) => boolean = () => true): number[][] {
    const left = new Set(cells);
    const groups: number[][] = [];
    for (const start of left) {
      const group = this.flood(start, (to, edge) => left.has(to) && joins(edge));
      for (const cell of group) left.delete(cell);
      groups.push(group);
    }
    return groups;
  }

  /** Splits cells into the groups that are connected without crossing a wall. */
  enclosures(cells: readonly number[]): number[][] {
    return this.groups(cells, (edge) => !this.walls.has(edge));
  }
}

export function violation(rule: string, message: string, cells: readonly number[]): Violation {
  return { rule, message, cells: cells.toSorted((a, b) => a - b) };
}
