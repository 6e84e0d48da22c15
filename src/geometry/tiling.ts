/** Cells of any shape, and the edges between those that touch. Both are numbered from 0. */
export interface Tiling {
  readonly cellCount: number;
  readonly edgeCount: number;
  /** At `2 * edge`: the lower-numbered of its cells. The other follows. */
  readonly ends: Int32Array;
}

export function endsOf({ ends }: Tiling, edge: number): [number, number] {
  return [ends[2 * edge], ends[2 * edge + 1]];
}
