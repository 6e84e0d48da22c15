import type { Tiling } from './tiling.ts';

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

/** Indexed by `UP`, `RIGHT`, `DOWN` and `LEFT`. The opposite of direction `d` is `d ^ 2`. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Stands for a cell or an edge that would lie off the grid. */
export const NONE = -1;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * Cells are numbered in reading order. An edge lies between two touching cells: first come those between
 * left and right neighbours, then those between upper and lower ones, each in reading order.
 */
export class Grid implements Size, Tiling {
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  readonly edgeCount: number;
  /** At `4 * cell + direction`: the touching cell, or `NONE`. */
  readonly neighbours: Int32Array;
  /** At `4 * cell + direction`: the cell one step that way and one step clockwise from it, or `NONE`. */
  readonly diagonals: Int32Array;
  /** At `4 * cell + direction`: the edge to that neighbour, or `NONE`. */
  readonly edges: Int32Array;
  /** At `2 * edge`: its left or upper cell. The other cell follows. */
  readonly ends: Int32Array;
  /** At `4 * cell + direction`: how many cells lie that way. */
  readonly clearance: Int32Array;
  /** By direction: what one step adds to a cell's number. */
  readonly strides: Int32Array;
  /** 1 for each cell in the outermost rows and columns. */
  readonly onBorder: Uint8Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.cellCount = width * height;
    this.edgeCount = (width - 1) * height + width * (height - 1);
    this.neighbours = new Int32Array(4 * this.cellCount).fill(NONE);
    this.diagonals = new Int32Array(4 * this.cellCount).fill(NONE);
    this.edges = new Int32Array(4 * this.cellCount).fill(NONE);
    this.ends = new Int32Array(2 * this.edgeCount);
    this.clearance = new Int32Array(4 * this.cellCount);
    this.strides = Int32Array.of(-width, 1, width, -1);
    this.onBorder = new Uint8Array(this.cellCount);

    let edge = 0;
    for (let cell = 0; cell < this.cellCount; cell++) {
      if (this.column(cell) < width - 1) this.join(edge++, cell, RIGHT, cell + 1);
    }
    for (let cell = 0; cell + width < this.cellCount; cell++) this.join(edge++, cell, DOWN, cell + width);
    for (let cell = 0; cell < this.cellCount; cell++) {
      const row = this.row(cell);
      const column = this.column(cell);
      this.clearance.set([row, width - 1 - column, height - 1 - row, column], 4 * cell);
      for (let direction = 0; direction < 4; direction++) {
        const next = this.neighbour(cell, direction);
        if (next === NONE) this.onBorder[cell] = 1;
        else this.diagonals[4 * cell + direction] = this.neighbour(next, (direction + 1) & 3);
      }
    }
  }

  private join(edge: number, first: number, direction: number, second: number): void {
    this.neighbours[4 * first + direction] = second;
    this.neighbours[4 * second + (direction ^ 2)] = first;
    this.edges[4 * first + direction] = edge;
    this.edges[4 * second + (direction ^ 2)] = edge;
    this.ends[2 * edge] = first;
    this.ends[2 * edge + 1] = second;
  }

  row(cell: number): number {
    return (cell / this.width) | 0;
  }

  column(cell: number): number {
    return cell % this.width;
  }

  cellAt(row: number, column: number): number {
    const inside = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return inside ? row * this.width + column : NONE;
  }

  neighbour(cell: number, direction: number): number {
    return this.neighbours[4 * cell + direction];
  }

  edge(cell: number, direction: number): number {
    return this.edges[4 * cell + direction];
  }

  /** The number of steps between two cells. */
  distance(a: number, b: number): number {
    return Math.abs(this.row(a) - this.row(b)) + Math.abs(this.column(a) - this.column(b));
  }

  /** The first of the cells that lie closest to `to`, or `NONE` if there are none. */
  nearest(cells: readonly number[], to: number): number {
    return cells.reduce(
      (best, cell) => (this.distance(cell, to) < this.distance(best, to) ? cell : best),
      cells[0] ?? NONE,
    );
  }

  /** The two to four cells that touch `cell`. */
  touching(cell: number): number[] {
    const cells: number[] = [];
    for (let side = 4 * cell; side < 4 * cell + 4; side++)
      if (this.neighbours[side] !== NONE) cells.push(this.neighbours[side]);
    return cells;
  }

  /** The cells beyond `cell` in one direction, up to the grid's edge. */
  ray(cell: number, direction: number): number[] {
    const cells: number[] = [];
    for (let at = this.neighbour(cell, direction); at !== NONE; at = this.neighbour(at, direction)) {
      cells.push(at);
    }
    return cells;
  }
}

const RECENT_GRIDS = 16;
const recent = new Map<string, Grid>();

/** Grids never change, so puzzles of one size share theirs. */
export function gridOf({ width, height }: Size): Grid {
  const key = `${width}x${height}`;
  let grid = recent.get(key);
  if (!grid) {
    if (recent.size >= RECENT_GRIDS) recent.clear();
    grid = new Grid(width, height);
    recent.set(key, grid);
  }
  return grid;
}
