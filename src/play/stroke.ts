import { GESTURES } from '../genres/gestures.ts';
import { NONE } from '../grid/grid.ts';
import type { Draft, Pen } from './draft.ts';
import { BLANK, hasLines, INK, type Mark, NO_INK, type Sheet } from './sheet.ts';
import { cellAt, edgeNear, type Point, spotAt, Trail } from './trail.ts';

/** One press, drag and release. It writes only on its draft, so a stroke that is abandoned leaves nothing. */
export class Stroke {
  private readonly draft: Draft;
  private readonly pen: Pen;
  private readonly start: Point;
  private readonly trail: Trail;
  private readonly drawsLines: boolean;
  /** The first cell or edge decides what the whole drag does. */
  private change?: { readonly from: Mark; readonly to: Mark };

  constructor(draft: Draft, pen: Pen, start: Point) {
    this.draft = draft;
    this.pen = pen;
    this.start = start;
    this.trail = new Trail(draft.grid, start);
    this.drawsLines = hasLines(draft.puzzle) && pen !== 'dot';
    // Where there are lines, a press may yet turn out to be a line or a cross.
    if (!hasLines(draft.puzzle)) this.paintStart();
  }

  /** The sheet as it stands so far. */
  get sheet(): Sheet {
    return [...this.draft.sheet];
  }

  /** True if the stroke reached another cell. */
  moveTo(point: Point): boolean {
    const crossings = this.trail.moveTo(point);
    for (const { cell, edge } of crossings) {
      if (this.drawsLines) {
        this.trace(edge);
      } else {
        if (!this.change) this.paintStart();
        this.paint(cell);
      }
    }
    return crossings.length > 0;
  }

  finish(): Sheet {
    const { draft, pen, start } = this;
    if (!this.change && !this.trail.hasMoved) {
      const edge = pen === 'dot' ? edgeNear(draft.grid, start) : NONE;
      if (draft.canMarkEdge(edge, NO_INK)) draft.toggleEdge(edge, NO_INK);
      else draft.press(spotAt(start), pen);
    }
    return this.sheet;
  }

  private paintStart(): void {
    const cell = cellAt(this.draft.grid, this.start);
    if (cell !== NONE) this.paint(cell);
  }

  private paint(cell: number): void {
    const { draft } = this;
    const mark = draft.sheet[cell];
    if (!draft.canMark(cell, BLANK)) return;
    if (this.change) {
      const { from, to } = this.change;
      if (mark !== from && mark !== BLANK) return;
      const keepsApart = to === INK && GESTURES[draft.puzzle.genre].shadedApart;
      if (keepsApart && draft.grid.touching(cell).some((other) => draft.sheet[other] === INK)) return;
    }
    this.change ??= { from: mark, to: draft.nextMark(cell, this.pen) };
    draft.markCell(cell, this.change.to);
  }

  private trace(edge: number): void {
    const { draft } = this;
    if (!draft.canMarkEdge(edge, INK)) return;
    const mark = draft.edgeMark(edge);
    this.change ??= { from: mark, to: mark === INK ? BLANK : INK };
    if (this.change.to === INK || mark === INK) draft.markEdge(edge, this.change.to);
  }
}
