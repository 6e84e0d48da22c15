import { type Signal, signal } from '@preact/signals';
import { ABOUT } from '../../../src/genres/catalogue.ts';
import { DIRECTIONS, gridOf, NONE } from '../../../src/grid/grid.ts';
import type { Puzzle } from '../../../src/grid/puzzle.ts';
import { spotNamer } from '../../../src/play/describe.ts';
import { withArrow, withDigit, withEntry, withRegion, withWallToggled } from '../../../src/play/edit.ts';
import { isEraser, type Keystroke } from '../../../src/play/keys.ts';
import { pathOf } from '../../../src/play/link.ts';
import { blankSheet, type Spot } from '../../../src/play/sheet.ts';
import { cellAt, edgeNear, type Point, Trail } from '../../../src/play/trail.ts';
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

  readonly onKey = ({ spot, key, direction, modifier }: Keystroke): boolean | 'stay' => {
    const { puzzle } = this;
    const { layers } = ABOUT[puzzle.genre];
    const grid = gridOf(puzzle);
    const cell = grid.cellAt(spot.row, spot.column);
    if (/^\d$/.test(key)) {
      this.commit(withDigit(puzzle, spot, Number(key), this.typingAt === spot));
      this.typingAt = spot;
    } else if (key === '?' || key === ' ' || isEraser(key)) {
      this.commit(withEntry(puzzle, spot, key === '?' ? null : undefined));
    } else if (modifier && direction !== undefined && cell !== NONE) {
      if (layers.includes('arrows')) this.commit(withArrow(puzzle, spot, DIRECTIONS[direction]));
      if (layers.includes('walls')) this.commit(withWallToggled(puzzle, grid.edge(cell, direction)));
      return 'stay';
    } else {
      return false;
    }
    return true;
  };

  readonly onPress = (start: Point, press: Press): Gesture | undefined => {
    const { puzzle } = this;
    const { layers } = ABOUT[puzzle.genre];
    const grid = gridOf(puzzle);
    const spot = this.cursor.value;
    const cells = [cellAt(grid, start)];
    if (cells[0] === NONE) return undefined;
    const trail = new Trail(grid, start);

    const dragged = (): Puzzle => {
      if (layers.includes('walls')) return withRegion(puzzle, cells, press === 'right');
      const direction = DIRECTIONS.find((_, side) => grid.neighbour(cells[0], side) === cells[1]);
      return layers.includes('arrows') && direction ? withArrow(puzzle, spot, direction) : puzzle;
    };
    const clicked = (): Puzzle => {
      if (layers.includes('walls')) return withWallToggled(puzzle, edgeNear(grid, start));
      return press === 'right' ? withEntry(puzzle, spot, undefined) : puzzle;
    };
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

  /** Brings the cursor back if the grid has shrunk, and says what is under it. */
  private settle(): void {
    const { puzzle } = this;
    if (!isSpot(puzzle, this.cursor.value)) this.cursor.value = { row: 0, column: 0 };
    this.announcement.value = spotNamer(puzzle, blankSheet(puzzle))(this.cursor.value);
  }
}
