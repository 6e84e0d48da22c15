import { signal } from '@preact/signals';
import type { Size } from '../../src/geometry/grid.ts';

/** How many cells fill the frame at the largest zoom. */
const CELLS_AT_CLOSEST = 6;

export interface Position {
  readonly x: number;
  readonly y: number;
}

/** Enlarges the board inside its frame, which then scrolls. */
export class Zoom {
  readonly level = signal(1);
  readonly most: number;
  frame: HTMLElement | null = null;

  constructor({ width, height }: Size) {
    this.most = Math.max(1, width / CELLS_AT_CLOSEST, height / CELLS_AT_CLOSEST);
  }

  /** Pans to a point given in shares of the board's width and height. */
  centreOn(across: number, down: number): void {
    const { frame } = this;
    frame?.scrollTo(
      across * frame.scrollWidth - frame.clientWidth / 2,
      down * frame.scrollHeight - frame.clientHeight / 2,
    );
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
