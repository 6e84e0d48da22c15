// The blocks of a pzprv3 file.
import { gridOf, type Size } from '../geometry/grid.ts';
import { regionsOf, wallsBetween } from '../geometry/regions.ts';
import type { Clue, Marks, Puzzle } from '../puzzle/puzzle.ts';
import type { FileReader } from './file-reader.ts';
import { edgeRows, placesOf, rowsOf, symbols } from './rows.ts';

export interface FilePart {
  /** `puzzle` has its size and what earlier parts have read. A file may stop where marks would begin. */
  read(file: FileReader, puzzle: Puzzle): { puzzle?: Partial<Puzzle>; marks?: Partial<Marks> };
  write(puzzle: Puzzle, marks: Marks): string[];
  /** Whether the puzzle takes a `pzprv3.1` file. */
  needsNewVersion?(puzzle: Puzzle): boolean;
}

const CELL_MARK = /^[.#+]$/;
export const LINE_MARK = /^(?:0|-?1)$/;
/** A `c` marks a total that the player has ticked off. */
const TOTAL = /^(?:c?\d+|\.)$/;

export function fileLines(rows: readonly (readonly string[])[]): string[] {
  return rows.map((row) => row.map((item) => `${item} `).join(''));
}

/** One entry a cell. `pattern` must allow `.`, which is an empty one. */
export function fileClues(
  pattern: RegExp,
  read: (item: string) => Omit<Clue, 'cell'>,
  write: (clue: Clue) => string,
): FilePart {
  return {
    read(file, size) {
      const items = file.block('clues', size, pattern);
      return {
        puzzle: { clues: items.flatMap((item, cell) => (item === '.' ? [] : [{ cell, ...read(item) }])) },
      };
    },
    write(puzzle) {
      const items = new Map(puzzle.clues.map((clue) => [clue.cell, write(clue)]));
      return fileLines(rowsOf(puzzle, (cell) => items.get(cell) ?? '.'));
    },
  };
}

export const FILE_NUMBERS = fileClues(
  /^(?:\d+|[.-])$/,
  (item) => ({ value: item === '-' ? null : Number(item) }),
  ({ value }) => `${value ?? '-'}`,
);

export const FILE_WALLS: FilePart = {
  read: (file, size) => ({ puzzle: { walls: placesOf(file.edges('walls', size, /^[01]$/), '1') } }),
  write: (puzzle) => fileLines(edgeRows(puzzle, symbols('0', ['1', puzzle.walls])).flat()),
};

function hasLooseWall(puzzle: Puzzle): boolean {
  const grid = gridOf(puzzle);
  return wallsBetween(grid, regionsOf(grid, puzzle.walls).regionOf).length < puzzle.walls.length;
}

/** Each cell's region, which every release of pzpr reads. A wall that ends inside a region takes the newer form. */
export const FILE_REGIONS: FilePart = {
  needsNewVersion: hasLooseWall,
  read(file, size) {
    if (file.version > 0) return FILE_WALLS.read(file, size);
    file.number('the number of regions');
    return { puzzle: { walls: wallsBetween(gridOf(size), file.block('regions', size, /^(?:\d+|\.)$/)) } };
  },
  write(puzzle, marks) {
    if (hasLooseWall(puzzle)) return FILE_WALLS.write(puzzle, marks);
    const { regionOf, cells } = regionsOf(gridOf(puzzle), puzzle.walls);
    return [`${cells.length}`, ...fileLines(rowsOf(puzzle, (cell) => `${regionOf[cell]}`))];
  },
};

function shadingIn(cells: readonly string[]): Partial<Marks> {
  return { shaded: placesOf(cells, '#'), unshaded: placesOf(cells, '+') };
}

function shadingRows(size: Size, { shaded, unshaded }: Marks): string[][] {
  return rowsOf(size, symbols('.', ['#', shaded], ['+', unshaded]));
}

export const FILE_SHADING: FilePart = {
  read: (file, size) => ({ marks: shadingIn(file.next ? file.block('marks', size, CELL_MARK) : []) }),
  write: (puzzle, marks) => fileLines(shadingRows(puzzle, marks)),
};

/** The totals stand above and to the left of the shading. */
export const FILE_TOTALS_AND_SHADING: FilePart = {
  read(file, { width, height }) {
    const isTotal = (place: number): boolean => place <= width || place % (width + 1) === 0;
    const items = file.block('totals and marks', { width: width + 1, height: height + 1 }, (place) =>
      isTotal(place) ? TOTAL : CELL_MARK,
    );
    const totals = items
      .filter((_, place) => isTotal(place))
      .map((item) => (item === '.' ? null : Number(item.replace('c', ''))));
    return {
      puzzle: { columnTotals: totals.slice(1, width + 1), rowTotals: totals.slice(width + 1) },
      marks: shadingIn(items.filter((_, place) => !isTotal(place))),
    };
  },
  write(puzzle, marks) {
    const text = (total: number | null): string => `${total ?? '.'}`;
    const rows = shadingRows(puzzle, marks).map((row, at) => [text(puzzle.rowTotals[at]), ...row]);
    return fileLines([['.', ...puzzle.columnTotals.map(text)], ...rows]);
  },
};

function readLines(file: FileReader, size: Size): string[] {
  return /^[-01]/.test(file.next?.text ?? '') ? file.edges('lines', size, LINE_MARK) : [];
}

export const FILE_LINES: FilePart = {
  read(file, size) {
    const edges = readLines(file, size);
    return { marks: { lines: placesOf(edges, '1'), crosses: placesOf(edges, '-1') } };
  },
  write: (puzzle, { lines, crosses }) =>
    fileLines(edgeRows(puzzle, symbols('0', ['1', lines], ['-1', crosses])).flat()),
};

/** pzpr lets a player draw lines as notes in some genres that have none. */
export const FILE_NOTE_LINES: FilePart = {
  read(file, size) {
    if (readLines(file, size).some((item) => item !== '0')) {
      file.notes.push("The file's helper lines and crosses are left out.");
    }
    return {};
  },
  write: () => [],
};
