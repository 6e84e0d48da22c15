import type { Grid } from '../geometry/grid.ts';
import { cellName, cellNames, cellsAre, edgeName } from '../geometry/names.ts';
import { INK, NO_INK, type Words } from '../puzzle/layer.ts';
import { SHADED_WORDS } from '../puzzle/layers.ts';
import type { Variables } from './variables.ts';

/** Names cells and marks in one genre's words. */
export class Names {
  readonly grid: Grid;
  readonly words: Words;
  private readonly variables: Variables;

  constructor(grid: Grid, variables: Variables) {
    this.grid = grid;
    this.variables = variables;
    this.words = variables.layers[0].words ?? SHADED_WORDS;
  }

  cell(cell: number): string {
    return cellName(this.grid, cell);
  }

  /** "C4 and C5", or "C4 to C9" for a straight run. */
  cells(cells: Iterable<number>, conjunction?: 'and' | 'or'): string {
    return cellNames(this.grid, cells, conjunction);
  }

  /** "C4 is shaded", "C4 and C5 are shaded". */
  cellsAre(cells: readonly number[], state: string): string {
    return cellsAre(this.grid, cells, state);
  }

  /** "it is shaded" or "they are shaded", for cells that have just been named. */
  theyAre(cells: readonly number[], state: string): string {
    return `${cells.length === 1 ? 'it is' : 'they are'} ${state}`;
  }

  /** "C4-C5". */
  edge(edge: number): string {
    return edgeName(this.grid, edge);
  }

  /** The literals as a clause: "C4 is shaded, and C5 and C6 are unshaded". */
  facts(literals: readonly number[]): string {
    const { variables } = this;
    return variables.layers
      .flatMap((layer) =>
        layer.facts(variables.placesOf(layer, literals, INK), variables.placesOf(layer, literals, NO_INK)),
      )
      .join(', and ');
  }

  /** The place of a literal, without its value: "C4", "the top of C4". */
  subject(literal: number): string {
    const { variables } = this;
    return variables.layers
      .flatMap((layer) => variables.placesOf(layer, [literal & ~1], INK).map((place) => layer.subject(place)))
      .join('');
  }

  /** The cells that the literals speak of. */
  cellsOf(literals: readonly number[]): number[] {
    return literals.flatMap((literal) => this.variables.cellsOf(literal >> 1));
  }
}
