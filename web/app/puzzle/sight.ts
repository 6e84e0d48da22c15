import { THEMED } from '../../board/picture.tsx';
import { boxAround, type Zoom } from '../../board/zoom.ts';

/** Pixels left clear round what is brought into view. */
const MARGIN = 8;

/** The box on the screen of the highlights and rings. Read from the picture, it holds for cells of any shape. */
function spotlightIn(frame: HTMLElement): DOMRect | undefined {
  const lit = frame.querySelectorAll(`[fill="${THEMED.highlight}"], [stroke="${THEMED.accent}"]`);
  const boxes = [...lit].map((shape) => shape.getBoundingClientRect()).filter(({ width }) => width > 0);
  if (boxes.length === 0) return undefined;
  return boxAround(
    boxes.flatMap(({ left, right }) => [left, right]),
    boxes.flatMap(({ top, bottom }) => [top, bottom]),
  );
}

/** Scrolls the page as little as will show a box clear of the dock. One that is too tall fills the room. */
function scrollToShow(box: DOMRect | undefined, dock: HTMLElement): void {
  if (!box) return;
  const { left, height } = dock.getBoundingClientRect();
  const floor = left < box.right ? innerHeight - height - MARGIN : innerHeight;
  const [toTop, toBottom] = [box.top - MARGIN, box.bottom + MARGIN - floor];
  scrollBy(0, Math.max(Math.min(toTop, toBottom), Math.min(0, Math.max(toTop, toBottom))));
}

/** Shows as much as the dock leaves room for: the cells that a hint points at, then the board, then its keypad. */
export function keepInSight(zoom: Zoom, dock: HTMLElement): void {
  const { frame } = zoom;
  if (!frame) return;
  const hidden = spotlightIn(frame);
  if (hidden) zoom.show(hidden, 'fit');
  // On a phone on its side, the board stands still and the dock scrolls.
  const standsStill = getComputedStyle(frame.parentElement!).position === 'fixed';
  if (standsStill) dock.scrollIntoView({ block: 'nearest' });

  // What matters most comes last, and has its way.
  scrollToShow(frame.closest('.player')?.querySelector('.keypad')?.getBoundingClientRect(), dock);
  if (standsStill) return;
  scrollToShow(frame.getBoundingClientRect(), dock);
  scrollToShow(spotlightIn(frame), dock);
}
