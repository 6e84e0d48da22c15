import type { Pad } from '../../controls/pad.ts';
import { beyond, edgeBetween, edgesAround, type Tiling } from '../../geometry/tiling.ts';
import { tilingOf } from '../../geometry/tilings.ts';
import { BLANK, INK } from '../../puzzle/layer.ts';
import { closedEdges, endsIn, trailOf } from './parts.ts';

/** The player's line, which always runs from the start to where the player stands. */
export class Walker {
  readonly trail: number[];
  readonly finish: number;
  private readonly pad: Pad;
  private readonly tiling: Tiling;
  private readonly closed: Uint8Array;

  constructor(pad: Pad) {
    const { puzzle, layers } = pad;
    this.pad = pad;
    this.tiling = tilingOf(puzzle);
    this.closed = closedEdges(puzzle);
    this.finish = endsIn(puzzle)[1];
    this.trail = trailOf(puzzle, (edge) => !this.closed[edge] && pad.get(layers[0], edge) === INK);
  }

  get here(): number {
    return this.trail[this.trail.length - 1];
  }

  get behind(): number | undefined {
    return this.trail.at(-2);
  }

  exitsOf(cell: number): number[] {
    const { tiling, closed } = this;
    return edgesAround(tiling, cell)
      .filter((edge) => !closed[edge])
      .map((edge) => beyond(tiling, edge, cell));
  }

  /** The cells of the corridor that leads from one cell through the next, up to a fork, a dead end or an end of the route. */
  corridor(from: number, next: number): number[] {
    const cells = [from, next];
    for (let cell = next; cell !== this.finish && cell !== this.trail[0] && cell !== from; ) {
      const ahead = this.exitsOf(cell).filter((exit) => exit !== cells.at(-2));
      if (ahead.length !== 1) break;
      [cell] = ahead;
      cells.push(cell);
    }
    return cells.slice(1);
  }

  /** Goes to each cell in turn. One that is on the line already takes the line back to there. */
  walk(cells: readonly number[]): void {
    const { trail, pad, tiling } = this;
    for (const cell of cells) {
      const place = trail.lastIndexOf(cell);
      if (place >= 0) trail.length = place + 1;
      else if (this.here !== this.finish) trail.push(cell);
    }
    // Lines that a file left elsewhere go too, since nothing else could rub them out.
    const [layer] = pad.layers;
    for (let edge = 0; edge < layer.count; edge++) pad.set(layer, edge, BLANK);
    for (let place = 1; place < trail.length; place++)
      pad.set(layer, edgeBetween(tiling, trail[place - 1], trail[place]) ?? 0, INK);
  }
}
