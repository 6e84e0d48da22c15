import { THEMED } from '../../board/picture.tsx';
import type { Zoom } from '../../board/zoom.ts';

/** Pixels left clear round what is brought into view. */
const MARGIN = 8;

/** The box on the screen of the highlights and rings. Read from the picture, it holds for cells of any shape. */
function spotlightIn(frame: HTMLElement): DOMRect | undefined {
  const lit = frame.querySelectorAll(`[fill="${THEMED.highlight}"], [stroke="${THEMED.accent}"]`);
  const boxes = [...lit].map((shape) => shape.getBoundingClientRect()).filter(({ width }) => width > 0);
  if (boxes.length === 0) return undefined;
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const right = Math.max(...boxes.map((box) => box.right));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  return new DOMRect(left, top, right - left, bottom - top);
}

/** Scrolls the page as little as will show a box above `floor`. One that is too tall fills the room. */
function scrollToShow({ top, bottom }: DOMRect, floor: number): void {
  const [toTop, toBottom] = [top - MARGIN, bottom + MARGIN - floor];
  scrollBy(0, Math.max(Math.min(toTop, toBottom), Math.min(0, Math.max(toTop, toBottom))));
}

/** Shows as much of the board as the dock leaves room for, and above all the cells that a hint points at. */
export function keepInSight(zoom: Zoom, dock: HTMLElement): void {
  const { frame } = zoom;
  if (!frame) return;
  const hidden = spotlightIn(frame);
  if (hidden) zoom.show(hidden);
  // On a phone on its side, the board never scrolls away.
  if (getComputedStyle(frame.parentElement!).position === 'fixed')
    return dock.scrollIntoView({ block: 'nearest' });

  const [board, { left, height }] = [frame.getBoundingClientRect(), dock.getBoundingClientRect()];
  const floor = left < board.right ? innerHeight - height - MARGIN : innerHeight;
  scrollToShow(board, floor);
  const lit = spotlightIn(frame);
  if (lit) scrollToShow(lit, floor);
}
