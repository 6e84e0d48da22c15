import { type Signal, signal } from '@preact/signals';
import type { EditTool } from '../../../src/controls/edit-tools.ts';
import { playOf } from '../../../src/genres/loaded.ts';
import { slotsOf } from '../../../src/play/slots.ts';
import { gridOf, NONE } from '../../../src/geometry/grid.ts';
import type { Puzzle } from '../../../src/puzzle/puzzle.ts';
import { spotNamer } from '../../../src/play/describe.ts';
import type { Keystroke } from '../../../src/controls/keys.ts';
import { pathOf } from '../../../src/formats/link.ts';
import type { Spot } from '../../../src/controls/sheet.ts';
import { cellAt, type Point, Trail } from '../../../src/controls/trail.ts';
import { isSpot } from '../../board/cells.tsx';
import type { Gesture, Press } from '../../board/pointers.ts';

/** A setter's puzzle with its history, and what the pointer and the keys do to it. */
export class Editor {
  private readonly history: Signal<{ puzzles: readonly Puzzle[]; at: number }>;
  readonly cursor = signal<Spot>({ row: 0, column: 0 });
  /** The puzzle during a drag. */
  readonly preview = signal<Puzzle | undefined>(undefined);
  readonly announcement = signal('');
  /** Where the last digit was typed. The cursor is a new object after every move. */
  private typingAt?: Spot;

  constructor(puzzle: Puzzle) {
    this.history = signal({ puzzles: [puzzle], at: 0 });
  }

  get puzzle(): Puzzle {
    const { puzzles, at } = this.history.value;
    return puzzles[at];
  }

  commit(puzzle: Puzzle): void {
    this.typingAt = undefined;
    if (pathOf(puzzle) === pathOf(this.puzzle)) return;
    const { puzzles, at } = this.history.value;
    this.history.value = { puzzles: [...puzzles.slice(0, at + 1), puzzle], at: at + 1 };
    this.settle();
  }

  canStep(by: number): boolean {
    const { puzzles, at } = this.history.value;
    return at + by in puzzles;
  }

  /** Undoes with -1 and redoes with 1. */
  step(by: number): void {
    if (!this.canStep(by)) return;
    this.typingAt = undefined;
    this.history.value = { ...this.history.value, at: this.history.value.at + by };
    this.settle();
  }

  readonly onKey = (keystroke: Keystroke): boolean | 'stay' => {
    const { spot, key, direction } = keystroke;
    const changed = this.edited((tool) => tool.key?.(this.puzzle, keystroke, this.typingAt === spot));
    if (!changed) return false;
    this.commit(changed);
    if (/^\d$/.test(key)) this.typingAt = spot;
    return direction === undefined || 'stay';
  };

  readonly onPress = (start: Point, press: Press): Gesture | undefined => {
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

  /** What the first tool to take an action makes of the puzzle. */
  private edited(use: (tool: EditTool) => Puzzle | undefined): Puzzle | undefined {
    return playOf(this.puzzle.genre).editTools.map(use).find(Boolean);
  }

  /** Brings the cursor back if the grid has shrunk, and says what is under it. */
  private settle(): void {
    const { puzzle } = this;
    if (!isSpot(puzzle, this.cursor.value)) this.cursor.value = { row: 0, column: 0 };
    this.announcement.value = spotNamer(puzzle, slotsOf(puzzle).blank())(this.cursor.value);
  }
}
