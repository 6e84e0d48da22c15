// Shading and dots in the cells, and the loop along the grid lines, with one pointer and no switch between them.
import { BorderStroke, borderNear, writeBorderKey } from '../../controls/borders.ts';
import type { Controls, Hand, Stroke } from '../../controls/controls.ts';
import { isEraser } from '../../controls/keys.ts';
import type { Pad } from '../../controls/pad.ts';
import { shadingControls } from '../../controls/shading.ts';
import type { Point } from '../../controls/trail.ts';
import { borderAt } from '../../geometry/borders.ts';
import { cellsExcept } from '../../geometry/complement.ts';
import { gridOf, NONE } from '../../geometry/grid.ts';
import { BLANK, INK } from '../../puzzle/layer.ts';
import { WORDS } from './about.ts';
import { LOOP, outsideOf } from './loop.ts';

/** How far from a grid line a click may fall and still be meant for it. The rest of the cell is for shading. */
const CLICK_REACH = 0.12;
/** The same for a drag along it. Its direction says more, so a finger need not be exact. */
const DRAG_REACH = 0.25;
/** A drag shows its direction once it is this long. */
const TELLING_LENGTH = 0.5;

const SHADING = shadingControls({ dotted: WORDS.unshaded });

const offLine = (coordinate: number): number => Math.abs(coordinate - Math.round(coordinate));

function runsAlongLine(from: Point, to: Point): boolean {
  const across = Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? 'y' : 'x';
  return offLine((from[across] + to[across]) / 2) <= DRAG_REACH;
}

/** A press near a grid line. It writes nothing until it shows whether it is meant for the line or for the cell. */
class UndecidedStroke implements Stroke {
  private readonly pad: Pad;
  private readonly hand: Hand;
  private readonly start: Point;
  private stroke?: Stroke;

  constructor(pad: Pad, hand: Hand, start: Point) {
    this.pad = pad;
    this.hand = hand;
    this.start = start;
  }

  moveTo(point: Point): boolean {
    const { start } = this;
    if (this.stroke) return this.stroke.moveTo(point);
    const length = Math.hypot(point.x - start.x, point.y - start.y);
    if (length < TELLING_LENGTH) return false;
    // A fast drag is judged by its beginning too.
    const share = TELLING_LENGTH / length;
    const soon = { x: start.x + (point.x - start.x) * share, y: start.y + (point.y - start.y) * share };
    this.stroke = this.begin(runsAlongLine(start, soon));
    this.stroke.moveTo(point);
    return true;
  }

  finish(): void {
    (this.stroke ?? this.begin(borderNear(this.pad.puzzle, this.start, CLICK_REACH) !== NONE)).finish();
  }

  private begin(onLine: boolean): Stroke {
    const { pad, hand, start } = this;
    return onLine ? new BorderStroke(pad, pad.layers[1], hand.pen, start) : SHADING.begin(pad, hand, start);
  }
}

export const controls: Controls = {
  pens: [
    { icon: 'shade', label: 'Draw and shade' },
    { icon: 'dot', label: 'Dot and cross' },
  ],
  help: {
    mouse: `${SHADING.help.mouse} Drag along the grid lines to draw or erase the loop, and right-click a line to cross it out.`,
    touch: `${SHADING.help.touch} Drag along the grid lines to draw or erase the loop.`,
    keyboard: `${SHADING.help.keyboard} Alt and an arrow takes that side of the cell from blank to line to cross.`,
  },
  begin(pad, hand, start) {
    const isNearLine = Math.min(offLine(start.x), offLine(start.y)) <= DRAG_REACH;
    return isNearLine ? new UndecidedStroke(pad, hand, start) : SHADING.begin(pad, hand, start);
  },
  key(pad, hand, keystroke) {
    const { spot, key, direction, modifier } = keystroke;
    const [, loop] = pad.layers;
    const cell = gridOf(pad.puzzle).cellAt(spot.row, spot.column);
    if (modifier === 'alt' && direction !== undefined && cell !== NONE) {
      const isBlank = pad.get(loop, borderAt(pad.puzzle, cell, direction)) === BLANK;
      return writeBorderKey(pad, loop, { ...keystroke, modifier: isBlank ? 'shift' : 'alt' });
    }
    // Delete rubs out the cell's own mark first, so that it spares a loop that is right.
    if (isEraser(key) && cell !== NONE && pad.get(pad.layers[0], cell) === BLANK)
      return writeBorderKey(pad, loop, keystroke);
    return SHADING.key(pad, hand, keystroke);
  },
  write(pad, marks) {
    SHADING.write?.(pad, marks);
    for (const border of marks.borders ?? []) pad.set(pad.layers[1], border, INK);
  },
  // Many players draw only the loop, or mark only the inside.
  impliedAnswer: (puzzle, { unshaded, borders = [] }) => ({
    shaded:
      outsideOf(puzzle, borders) ??
      cellsExcept(puzzle, [...unshaded, ...puzzle.clues.map(({ cell }) => cell)]),
    lines: [],
  }),
  sketch: LOOP,
};
