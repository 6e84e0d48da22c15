import { IntSet } from '../../base/int-set.ts';
import { OPEN, YES } from '../../engine/literal.ts';
import { type Grid, NONE, RIGHT } from '../../geometry/grid.ts';

/** The face that is all of the grid's surroundings. */
export const OUTSIDE = 0;

/**
 * The faces of a grid, the squares between four of its cells, lie inside or outside a loop along its edges. Two
 * neighbouring faces differ just if a line passes between them. The variables of the edges begin at `firstLine`.
 * With `shadedOutside`, those before are the cells, and a shaded one ties its face to the outside.
 */
export class Colouring {
  readonly firstLine: number;
  /** The first variable that ties two faces. */
  readonly first: number;
  /** At `2 * variable`: the two faces that it lies between. A face has the number of its top left cell, plus 1. */
  readonly between: Int32Array;
  /** Faces of one group are known to be alike or to differ, as their colours are. */
  readonly group: Int32Array;
  readonly colour: Uint8Array;
  /** For each face, the variables beside it. */
  readonly around: number[][];
  private readonly visited: IntSet;
  private readonly queue: Int32Array;
  private readonly cameBy: Int32Array;

  constructor(grid: Grid, firstLine: number, shadedOutside = false) {
    const faceOf = (cell: number): number =>
      cell === NONE || grid.diagonals[4 * cell + 1] === NONE ? OUTSIDE : cell + 1;
    const variableCount = firstLine + grid.edgeCount;
    this.firstLine = firstLine;
    this.first = shadedOutside ? 0 : firstLine;
    this.between = new Int32Array(2 * variableCount);
    this.around = Array.from({ length: grid.cellCount + 1 }, () => []);
    for (let variable = this.first; variable < variableCount; variable++) {
      const edge = variable - firstLine;
      const cell = edge < 0 ? variable : grid.ends[2 * edge];
      const before = edge < 0 ? NONE : grid.neighbour(cell, grid.edge(cell, RIGHT) === edge ? 0 : 3);
      for (let which = 0; which < 2; which++) {
        const face = faceOf(which === 0 ? cell : before);
        this.between[2 * variable + which] = face;
        this.around[face].push(variable);
      }
    }
    this.visited = new IntSet(grid.cellCount + 1);
    this.queue = new Int32Array(grid.cellCount + 1);
    this.group = new Int32Array(grid.cellCount + 1);
    this.colour = new Uint8Array(grid.cellCount + 1);
    this.cameBy = new Int32Array(grid.cellCount + 1);
  }

  /** The face on the other side of a variable. */
  across(variable: number, face: number): number {
    return face ^ this.between[2 * variable] ^ this.between[2 * variable + 1];
  }

  colourAll(value: Int8Array): void {
    this.visited.clear();
    for (let face = 0; face < this.group.length; face++)
      if (!this.visited.has(face)) this.spread(value, face, NONE);
  }

  /** The known variables on the shortest walk between two faces of a group, from `goal` back. It spoils the colours. */
  walk(value: Int8Array, start: number, goal: number, differ: boolean, except = NONE): number[] {
    this.visited.clear();
    this.spread(value, start, except);
    // Only if the state is already broken can this walk disagree with the one that a rule went by.
    if (!this.visited.has(goal) || this.colour[goal] !== Number(differ))
      return [...value.keys()].filter((other) => other !== except && value[other] !== OPEN);
    const crossed: number[] = [];
    for (let face = goal; face !== start; face = this.across(this.cameBy[face], face))
      crossed.push(this.cameBy[face]);
    return crossed;
  }

  private spread(value: Int8Array, start: number, except: number): void {
    const { queue, visited, colour, firstLine } = this;
    visited.add(start);
    queue[0] = start;
    colour[start] = 0;
    for (let index = 0, end = 1; index < end; index++) {
      const face = queue[index];
      this.group[face] = start;
      for (const variable of this.around[face]) {
        const isLine = variable >= firstLine;
        if (variable === except || (isLine ? value[variable] === OPEN : value[variable] !== YES)) continue;
        const next = this.across(variable, face);
        if (!visited.add(next)) continue;
        colour[next] = colour[face] ^ (isLine && value[variable] === YES ? 1 : 0);
        this.cameBy[next] = variable;
        queue[end++] = next;
      }
    }
  }
}
