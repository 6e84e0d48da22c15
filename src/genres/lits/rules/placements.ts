import { type Grid, NONE } from '../../../geometry/grid.ts';

export const SHAPE_LETTERS = ['L', 'I', 'T', 'S'] as const;

/** Every way to turn and mirror each shape, with `/` between rows. */
const PICTURES = [
  ['#./#./##', '.#/.#/##', '##/#./#.', '##/.#/.#', '###/#..', '###/..#', '#../###', '..#/###'],
  ['####', '#/#/#/#'],
  ['###/.#.', '.#./###', '#./##/#.', '.#/##/.#'],
  ['##./.##', '.##/##.', '#./##/.#', '.#/##/#.'],
];

/** Each form's cells as steps down and right from its first cell. */
const FORMS = PICTURES.flatMap((pictures, shape) =>
  pictures.map((picture) => {
    const cells = picture
      .split('/')
      .flatMap((line, row) =>
        line.split('').flatMap((mark, column) => (mark === '#' ? [{ row, column }] : [])),
      );
    return { shape, steps: cells.map(({ row, column }) => ({ row, column: column - cells[0].column })) };
  }),
);

/** One tetromino at one place. */
export interface Placement {
  /** An index into `SHAPE_LETTERS`. */
  readonly shape: number;
  readonly cells: readonly number[];
  /** The cells that touch it. */
  readonly rim: readonly number[];
  /** For each 2x2 block that it overlaps, the block's other cells, repeated to make three. */
  readonly blocks: readonly number[];
}

/** The placements of a grid, made when first asked for. */
export class Placements {
  private readonly grid: Grid;
  /** At `4 * (FORMS.length * first cell + form)`: its cells; the last is `NONE` if it leaves the grid. */
  private readonly cells: Int32Array;
  private readonly made: (Placement | null)[];
  private readonly byCell = new Map<number, Placement[]>();

  constructor(grid: Grid) {
    this.grid = grid;
    this.cells = new Int32Array(4 * FORMS.length * grid.cellCount);
    this.made = Array<Placement | null>(FORMS.length * grid.cellCount).fill(null);
    for (let id = 0; id < this.made.length; id++) {
      const first = Math.floor(id / FORMS.length);
      const { steps } = FORMS[id % FORMS.length];
      let fits = true;
      for (let index = 0; index < 4; index++) {
        const cell = grid.cellAt(
          grid.row(first) + steps[index].row,
          grid.column(first) + steps[index].column,
        );
        fits &&= cell !== NONE;
        this.cells[4 * id + index] = fits ? cell : NONE;
      }
    }
  }

  /** The placements that lie wholly on `cells`, which are all the cells with their label. */
  within(cells: readonly number[], labelOf: Int32Array): Placement[] {
    const found: Placement[] = [];
    const table = this.cells;
    for (const first of cells) {
      const label = labelOf[first];
      for (let id = FORMS.length * first, end = id + FORMS.length; id < end; id++) {
        const last = table[4 * id + 3];
        if (last === NONE || labelOf[last] !== label) continue;
        if (labelOf[table[4 * id + 1]] === label && labelOf[table[4 * id + 2]] === label) {
          found.push(this.made[id] ?? this.make(id));
        }
      }
    }
    return found;
  }

  /** The placements that cover a cell. */
  covering(cell: number): Placement[] {
    const known = this.byCell.get(cell);
    if (known) return known;
    const { grid } = this;
    const found = FORMS.flatMap(({ steps }, form) =>
      steps.flatMap(({ row, column }) => {
        const first = grid.cellAt(grid.row(cell) - row, grid.column(cell) - column);
        const id = FORMS.length * first + form;
        return first === NONE || this.cells[4 * id + 3] === NONE ? [] : [this.made[id] ?? this.make(id)];
      }),
    );
    this.byCell.set(cell, found);
    return found;
  }

  private make(id: number): Placement {
    const { neighbours, diagonals } = this.grid;
    const table = this.cells;
    const cells = [table[4 * id], table[4 * id + 1], table[4 * id + 2], table[4 * id + 3]];
    const rim: number[] = [];
    const blocks: number[] = [];
    for (const cell of cells) {
      for (let side = 0; side < 4; side++) {
        const a = neighbours[4 * cell + side];
        const b = diagonals[4 * cell + side];
        const c = neighbours[4 * cell + ((side + 1) & 3)];
        const hasA = cells.includes(a);
        if (a !== NONE && !hasA && !rim.includes(a)) rim.push(a);
        if (b === NONE) continue;
        const hasB = cells.includes(b);
        const hasC = cells.includes(c);
        // Each block is listed once, by the first of its cells in the placement.
        if ((hasA && a < cell) || (hasB && b < cell) || (hasC && c < cell)) continue;
        const other = hasA ? (hasB ? c : b) : a;
        blocks.push(other, hasB ? other : b, hasC ? other : c);
      }
    }
    const placement = { shape: FORMS[id % FORMS.length].shape, cells, rim, blocks };
    this.made[id] = placement;
    return placement;
  }
}

const byGrid = new WeakMap<Grid, Placements>();

export function placementsOn(grid: Grid): Placements {
  const placements = byGrid.get(grid) ?? new Placements(grid);
  byGrid.set(grid, placements);
  return placements;
}
