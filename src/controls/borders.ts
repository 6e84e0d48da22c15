// Lines and crosses along the sides of cells. The cursor stays on cells, and the pointer goes from corner to corner.
import { borderAt, cornersOf } from '../geometry/borders.ts';
import { DOWN, gridOf, LEFT, NONE, RIGHT, type Size, UP } from '../geometry/grid.ts';
import { BLANK, INK, type Layer, type Mark, NO_INK } from '../puzzle/layer.ts';
import type { Controls, Pen, Stroke } from './controls.ts';
import { isEraser, type Keystroke } from './keys.ts';
import type { Pad } from './pad.ts';
import { clueAt, type Spot } from './sheet.ts';
import { type Point, spotAt, Trail } from './trail.ts';

/** How far from a side a click may fall. A number keeps the middle of its cell. */
const REACH = 0.4;
const REACH_BESIDE_CLUE = 0.28;

const within = (value: number, end: number): number => Math.max(0, Math.min(end - 1, Math.floor(value)));

/** The border that a click is aimed at, also from just outside the frame, or `NONE`. */
export function borderNear(size: Size, { x, y }: Point, reach = REACH): number {
  const [row, column] = [within(y, size.height), within(x, size.width)];
  const [across, down] = [x - column - 0.5, y - row - 0.5];
  const isUpright = Math.abs(across) > Math.abs(down);
  if (Math.abs(Math.abs(isUpright ? across : down) - 0.5) > reach) return NONE;
  const direction = isUpright ? (across > 0 ? RIGHT : LEFT) : down > 0 ? DOWN : UP;
  return borderAt(size, row * size.width + column, direction);
}

function pressBorder(pad: Pad, layer: Layer, border: number, pen: Pen): void {
  const mark = pad.get(layer, border);
  const own = pen === 'ink' ? INK : NO_INK;
  pad.set(layer, border, pen === 'cycle' ? (((mark + 1) % 3) as Mark) : mark === own ? BLANK : own);
}

function greyClue(pad: Pad, spot: Spot): void {
  const clue = clueAt(pad.puzzle, spot);
  if (clue) pad.toggleClue(clue);
}

/** On the grid of corners, each corner is the middle of a cell. */
const amongCorners = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

/** A drag marks the borders that it runs along, and a click the nearest one. */
export class BorderStroke implements Stroke {
  private readonly pad: Pad;
  private readonly layer: Layer;
  private readonly pen: Pen;
  private readonly start: Point;
  private readonly trail: Trail;
  /** The first border decides whether the whole drag draws or erases. */
  private erases?: boolean;

  constructor(pad: Pad, layer: Layer, pen: Pen, start: Point) {
    this.pad = pad;
    this.layer = layer;
    this.pen = pen;
    this.start = start;
    this.trail = new Trail(cornersOf(pad.puzzle), amongCorners(start));
  }

  moveTo(point: Point): boolean {
    const { pad, layer } = this;
    const own = this.pen === 'note' ? NO_INK : INK;
    const crossings = this.trail.moveTo(amongCorners(point)).filter(({ edge }) => edge !== NONE);
    for (const { edge: border } of crossings) {
      const mark = pad.get(layer, border);
      this.erases ??= mark === own;
      if (this.erases && mark === own) pad.set(layer, border, BLANK);
      // A run of crosses spares the lines that it meets.
      else if (!this.erases && mark !== INK) pad.set(layer, border, own);
    }
    return crossings.length > 0;
  }

  finish(): void {
    const { pad, start } = this;
    if (this.trail.hasMoved) return;
    const spot = spotAt(start);
    const border = borderNear(pad.puzzle, start, clueAt(pad.puzzle, spot) ? REACH_BESIDE_CLUE : REACH);
    if (border === NONE) greyClue(pad, spot);
    else pressBorder(pad, this.layer, border, this.pen);
  }
}

/** Shift or Alt and an arrow marks that side of the cursor's cell, and Delete clears all four. */
export function writeBorderKey(
  pad: Pad,
  layer: Layer,
  { spot, key, direction, modifier }: Keystroke,
): boolean | 'stay' {
  const { puzzle } = pad;
  const cell = gridOf(puzzle).cellAt(spot.row, spot.column);
  if (cell === NONE) return false;
  if (isEraser(key)) {
    for (let side = 0; side < 4; side++) pad.set(layer, borderAt(puzzle, cell, side), BLANK);
    return true;
  }
  if (direction === undefined || !modifier) return false;
  pressBorder(pad, layer, borderAt(puzzle, cell, direction), modifier === 'shift' ? 'ink' : 'note');
  return 'stay';
}

/** For a genre whose only layer is of borders. */
export const BORDER_CONTROLS: Controls = {
  pens: [
    { icon: 'pencil', label: 'Line' },
    { icon: 'close', label: 'Cross' },
  ],
  help: {
    mouse:
      'Drag from dot to dot to draw or erase the line. Click a side for a line, and right-click for a cross. Click a number to grey it out.',
    touch: 'Drag from dot to dot to draw or erase the line. Tap a side to go from blank to line to cross.',
    keyboard:
      'Arrows move. Shift and an arrow draws that side of the cell; Alt and an arrow crosses it. Delete clears all four, and Space greys a number out.',
  },
  begin: (pad, { pen }, start) => new BorderStroke(pad, pad.layers[0], pen, start),
  key(pad, _hand, keystroke) {
    if (keystroke.key !== ' ' && keystroke.key !== 'enter')
      return writeBorderKey(pad, pad.layers[0], keystroke);
    greyClue(pad, keystroke.spot);
    return true;
  },
};
