import type { Point } from '../../src/controls/trail.ts';
import type { Position, Zoom } from './zoom.ts';

export type Press = 'left' | 'right' | 'touch';

/** One pointer's way from press to release. */
export interface Gesture {
  moveTo(point: Point): void;
  finish(): void;
  abandon(): void;
}

export interface PointerTarget {
  readonly zoom: Zoom;
  pointAt(position: Position): Point;
  begin(point: Point, press: Press): Gesture | undefined;
}

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** Wheel pixels that zoom by a factor of e. */
const WHEEL_REACH = 250;

function pressOf({ button, ctrlKey, pointerType }: PointerEvent): Press {
  if (button === RIGHT_BUTTON || ctrlKey) return 'right';
  return pointerType === 'mouse' ? 'left' : 'touch';
}

function spanOf(positions: Iterable<Position>): Position & { length: number } {
  const [a, b = a] = positions;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
}

/**
 * One pointer writes. A second finger, on the board or off it, abandons what the first was writing, and
 * the two zoom and pan until one is lifted. Returns a function that stops listening.
 */
export function watchPointers(surface: HTMLElement, target: () => PointerTarget): () => void {
  const down = new Map<number, Position>();
  let gesture: Gesture | undefined;
  let pans = false;
  /** Fingers report one after the other, so the zoom is reckoned from where the pinch began. */
  let zoomPerPixel = 1;

  function abandon(): void {
    gesture?.abandon();
    gesture = undefined;
  }

  function press(event: PointerEvent): void {
    if (event.button > RIGHT_BUTTON) return;
    down.set(event.pointerId, { x: event.x, y: event.y });
    surface.setPointerCapture(event.pointerId);
    pans = down.size > 1 || event.button === MIDDLE_BUTTON;
    zoomPerPixel = target().zoom.level.value / spanOf(down.values()).length;
    if (!pans && event.isPrimary) gesture = target().begin(target().pointAt(event), pressOf(event));
  }

  function move(event: PointerEvent): void {
    if (!down.has(event.pointerId)) return;
    const before = spanOf(down.values());
    down.set(event.pointerId, { x: event.x, y: event.y });
    if (gesture) {
      // The positions between two frames keep a fast curve from cutting its corner.
      for (const step of [...(event.getCoalescedEvents?.() ?? []), event])
        gesture.moveTo(target().pointAt(step));
    } else if (pans) {
      const after = spanOf(down.values());
      const { zoom } = target();
      zoom.by((zoomPerPixel * after.length) / zoom.level.value, before, after);
      // One finger cannot scroll the page from the board, so two do when there is nothing to pan.
      if (zoom.level.value === 1) scrollBy(0, before.y - after.y);
    }
  }

  function release(event: PointerEvent): void {
    if (!down.delete(event.pointerId)) return;
    pans = false;
    if (event.type === 'pointerup') gesture?.finish();
    else gesture?.abandon();
    gesture = undefined;
  }

  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    target().zoom.by(Math.exp(-event.deltaY / WHEEL_REACH), event);
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('pointerdown', abandon, { signal, capture: true });
  addEventListener('keydown', ({ key }) => key === 'Escape' && abandon(), { signal });
  surface.addEventListener('pointerdown', press, { signal });
  surface.addEventListener('pointermove', move, { signal });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    surface.addEventListener(type, release, { signal });
  }
  surface.addEventListener('wheel', wheel, { signal, passive: false });
  for (const type of ['contextmenu', 'mousedown']) {
    surface.addEventListener(type, (event) => event.preventDefault(), { signal });
  }
  return () => listening.abort();
}
