import { signal } from '@preact/signals';
import type { Size } from '../../src/geometry/grid.ts';

/** How many cells fill the frame at the largest zoom. */
const CELLS_AT_CLOSEST = 6;
/** A smaller zoom only cuts off the board's edges. */
const ALMOST_WHOLE = 1.2;

export interface Position {
  readonly x: number;
  readonly y: number;
}

export function boxAround(xs: readonly number[], ys: readonly number[]): DOMRect {
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return new DOMRect(left, top, Math.max(...xs) - left, Math.max(...ys) - top);
}

/** Enlarges the board inside its frame, which then scrolls. */
export class Zoom {
  readonly level = signal(1);
  readonly most: number;
  frame: HTMLElement | null = null;
  private readonly columns: number;

  constructor({ width, height }: Size) {
    this.columns = width;
    this.most = Math.max(1, width / CELLS_AT_CLOSEST, height / CELLS_AT_CLOSEST);
  }

  /** Brings a part of the board, given by its box on the screen, into the frame. To `fit` it may zoom out. */
  show(part: DOMRect, how: 'pan' | 'fit'): void {
    const { frame } = this;
    if (!frame || this.level.value === 1) return;
    const box = frame.getBoundingClientRect();
    // A cell to spare on each side, where a ruler may lie.
    const edge = frame.scrollWidth / (this.columns + 1);
    const [width, height] = [frame.clientWidth, frame.clientHeight];
    const middle = { x: box.x + width / 2, y: box.y + height / 2 };
    const centre = { x: part.x + part.width / 2, y: part.y + part.height / 2 };
    const isInside =
      2 * (Math.abs(centre.x - middle.x) + edge) + part.width <= width &&
      2 * (Math.abs(centre.y - middle.y) + edge) + part.height <= height;
    if (isInside) return;
    const fit =
      how === 'pan' ? 1 : Math.min(width / (part.width + 2 * edge), height / (part.height + 2 * edge));
    const isAlmostWhole = fit < 1 && this.level.value * fit < ALMOST_WHOLE;
    this.by(isAlmostWhole ? 0 : Math.min(1, fit), centre, middle);
  }

  /** Zooms, and carries the point of the board at `from` on the screen to `to`. Both default to the middle. */
  by(factor: number, from?: Position, to = from): void {
    const { frame } = this;
    if (!frame) return;
    const box = frame.getBoundingClientRect();
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const [start, end] = [from ?? middle, to ?? middle];
    const wanted = this.level.value * factor;
    const level = wanted < 1.001 ? 1 : Math.min(this.most, wanted);
    const growth = level / this.level.value;
    const left = (frame.scrollLeft + start.x - box.x) * growth - (end.x - box.x);
    const top = (frame.scrollTop + start.y - box.y) * growth - (end.y - box.y);
    // Set at once rather than at the next render, or the frame could not yet scroll that far.
    frame.style.setProperty('--zoom', String(level));
    frame.scrollTo(left, top);
    this.level.value = level;
  }
}
