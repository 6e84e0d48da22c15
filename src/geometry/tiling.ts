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

/** The tiling whose edges join these cells, which are listed in pairs. */
export function tilingFrom(cellCount: number, ends: readonly number[]): Tiling {
  return { cellCount, edgeCount: ends.length / 2, ends: Int32Array.from(ends) };
}

/** The cell at the other end of an edge. */
export function beyond({ ends }: Tiling, edge: number, cell: number): number {
  return ends[2 * edge] + ends[2 * edge + 1] - cell;
}

/** The edges of cell `c` are those from `edges[first[c]]` up to `edges[first[c + 1]]`. */
export interface Adjacency {
  readonly first: Int32Array;
  readonly edges: Int32Array;
  /** The cell beyond each of `edges`. */
  readonly cells: Int32Array;
}

const adjacencies = new WeakMap<Tiling, Adjacency>();

export function adjacencyOf(tiling: Tiling): Adjacency {
  const known = adjacencies.get(tiling);
  if (known) return known;
  const { cellCount, ends } = tiling;
  const first = new Int32Array(cellCount + 1);
  for (let end = 0; end < ends.length; end++) first[ends[end] + 1]++;
  for (let cell = 0; cell < cellCount; cell++) first[cell + 1] += first[cell];
  const next = first.slice();
  const made = { first, edges: new Int32Array(ends.length), cells: new Int32Array(ends.length) };
  for (let end = 0; end < ends.length; end++) {
    const at = next[ends[end]]++;
    made.edges[at] = end >> 1;
    made.cells[at] = ends[end ^ 1];
  }
  adjacencies.set(tiling, made);
  return made;
}

export function edgesAround(tiling: Tiling, cell: number): number[] {
  const { first, edges } = adjacencyOf(tiling);
  return [...edges.subarray(first[cell], first[cell + 1])];
}

export function edgeBetween(tiling: Tiling, cell: number, other: number): number | undefined {
  return edgesAround(tiling, cell).find((edge) => beyond(tiling, edge, cell) === other);
}
