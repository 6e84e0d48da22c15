import { batch, signal } from '@preact/signals';
import { PencilpressError } from '../../../src/base/errors.ts';
import type { EditTool } from '../../../src/controls/edit-tools.ts';
import { playOf } from '../../../src/genres/loaded.ts';
import { slotsOf } from '../../../src/play/slots.ts';
import { gridOf, NONE } from '../../../src/geometry/grid.ts';
import type { GenreName, Puzzle } from '../../../src/puzzle/puzzle.ts';
import { spotNamer } from '../../../src/play/describe.ts';
import { atStep, type Draft, withStep } from '../../../src/play/draft.ts';
import { hasLost, reshaped, type Shape } from '../../../src/play/reshape.ts';
import type { Keystroke } from '../../../src/controls/keys.ts';
import type { Spot } from '../../../src/controls/sheet.ts';
import { cellAt, type Point, Trail } from '../../../src/controls/trail.ts';
import { isSpot } from '../../board/cells.tsx';
import type { Gesture, Press } from '../../board/pointers.ts';
import { DraftSession } from './draft-session.ts';

export function canSet(genre: GenreName): boolean {
  return playOf(genre).editTools.length > 0;
}

/** What the pointer, the keys and the fields do to a setter's draft. */
export class Editor {
  readonly session: DraftSession;
  readonly cursor = signal<Spot>({ row: 0, column: 0 });
  /** The puzzle during a drag. */
  readonly preview = signal<Puzzle | undefined>(undefined);
  readonly announcement = signal('');
  /** What the setter should know of the last action. The next one clears it. */
  readonly remark = signal('');
  /** Where the last digit was typed. The cursor is a new object after every move. */
  private typingAt?: Spot;
  /** The changes of size and genre since the last other change. It is over once the draft has other `steps`. */
  private reshaping?: { readonly from: Draft; readonly shape: Shape; readonly steps: Draft['steps'] };

  constructor(draft: Draft) {
    this.session = new DraftSession(draft);
  }

  get draft(): Draft {
    return this.session.draft.value;
  }

  get puzzle(): Puzzle {
    return this.draft.puzzle;
  }

  show(draft: Draft): void {
    this.act(() => this.session.show(draft));
    this.cursor.value = { row: 0, column: 0 };
  }

  /** Takes up what another tab has done. */
  sync(): void {
    batch(() => {
      this.session.load();
      this.keepCursorOnGrid();
    });
  }

  commit(puzzle: Puzzle): void {
    this.act(() => this.session.change((draft) => withStep(draft, puzzle)));
  }

  retitle(title: string): void {
    this.remark.value = '';
    this.session.change((draft) => ({ ...draft, title }));
  }

  /**
   * A list passes through other values on its way to the one that is meant. So a run of such changes is one step,
   * and each starts again from the grid as it was before the first.
   */
  reshape(change: Shape): void {
    this.sync();
    const run = this.reshaping?.steps === this.draft.steps ? this.reshaping : undefined;
    const from = run?.from ?? this.draft;
    const shape = { ...run?.shape, ...change };
    this.act(() => {
      this.session.change(({ id, title }) => withStep({ ...from, id, title }, reshaped(from.puzzle, shape)));
      if (hasLost(from.puzzle, this.puzzle))
        this.remark.value = 'What does not fit is left out. Undo brings it back.';
    });
    this.reshaping = { from, shape, steps: this.draft.steps };
  }

  canStep(by: number): boolean {
    const { steps, at } = this.draft;
    return at + by in steps;
  }

  /** Undoes with -1 and redoes with 1. */
  step(by: number): void {
    this.act(() => this.session.change((draft) => (this.canStep(by) ? atStep(draft, draft.at + by) : draft)));
  }

  readonly onKey = (keystroke: Keystroke): boolean | 'stay' => {
    const { spot, key, direction, modifier } = keystroke;
    if (modifier === 'alt') return false;
    this.sync();
    const asked = [this.puzzle, keystroke, this.typingAt === spot] as const;
    for (const tool of this.tools) {
      const changed = tool.key?.(...asked);
      if (!changed) continue;
      this.commit(changed);
      this.remark.value ||= tool.remark?.(...asked) ?? '';
      if (/^\d$/.test(key)) this.typingAt = spot;
      return direction === undefined || 'stay';
    }
    return false;
  };

  readonly onPress = (start: Point, press: Press): Gesture | undefined => {
    this.sync();
    const { puzzle } = this;
    const grid = gridOf(puzzle);
    const cells = [cellAt(grid, start)];
    if (cells[0] === NONE) return undefined;
    const trail = new Trail(grid, start);
    const dragged = (): Puzzle =>
      this.edited((tool) => tool.drag?.(puzzle, cells, press === 'right')) ?? puzzle;
    const clicked = (): Puzzle =>
      this.edited((tool) => tool.click?.(puzzle, start, press === 'right')) ?? puzzle;
    return {
      moveTo: (point) => {
        const entered = trail.moveTo(point).map(({ cell }) => cell);
        cells.push(...entered);
        if (entered.length > 0) this.preview.value = dragged();
      },
      finish: () => {
        this.preview.value = undefined;
        this.commit(cells.length > 1 ? dragged() : clicked());
      },
      abandon: () => {
        this.preview.value = undefined;
      },
    };
  };

  get tools(): readonly EditTool[] {
    return playOf(this.puzzle.genre).editTools;
  }

  /** What the first tool to take an action makes of the puzzle. */
  private edited(use: (tool: EditTool) => Puzzle | undefined): Puzzle | undefined {
    return this.tools.map(use).find(Boolean);
  }

  /** Does something to the draft, and says what is then under the cursor, or why it could not be done. */
  private act(action: () => void): void {
    this.typingAt = undefined;
    this.reshaping = undefined;
    batch(() => {
      this.remark.value = '';
      try {
        action();
      } catch (error) {
        if (!(error instanceof PencilpressError)) throw error;
        this.remark.value = `Nothing was changed. ${error.message}`;
      }
      this.keepCursorOnGrid();
      this.announcement.value = spotNamer(this.puzzle, slotsOf(this.puzzle).blank())(this.cursor.value);
    });
  }

  private keepCursorOnGrid(): void {
    if (!isSpot(this.puzzle, this.cursor.value)) this.cursor.value = { row: 0, column: 0 };
  }
}
