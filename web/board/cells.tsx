import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Puzzle } from '../../src/puzzle/puzzle.ts';
import type { Keystroke } from '../../src/controls/keys.ts';
import type { Spot } from '../../src/controls/sheet.ts';

/** In the order of the grid's directions. */
const ARROWS = ['arrowup', 'arrowright', 'arrowdown', 'arrowleft'];
const STEPS = new Map<string, [rows: number, columns: number]>([
  ['arrowup', [-1, 0]],
  ['arrowright', [0, 1]],
  ['arrowdown', [1, 0]],
  ['arrowleft', [0, -1]],
  ['home', [0, -Infinity]],
  ['end', [0, Infinity]],
  ['pageup', [-Infinity, 0]],
  ['pagedown', [Infinity, 0]],
]);

/** The rows and columns that the cursor can reach: the totals count as one more of each. */
export function reachOf({ width, height, rowTotals, columnTotals }: Puzzle): {
  rows: number;
  columns: number;
} {
  return { rows: height + Math.sign(columnTotals.length), columns: width + Math.sign(rowTotals.length) };
}

export function isSpot(puzzle: Puzzle, { row, column }: Spot): boolean {
  const { rows, columns } = reachOf(puzzle);
  const isInReach = row >= 0 && row < rows && column >= 0 && column < columns;
  return isInReach && (row < puzzle.height || column < puzzle.width);
}

function stepped(puzzle: Puzzle, from: Spot, [down, across]: [number, number]): Spot {
  const { rows, columns } = reachOf(puzzle);
  const lastRow = (from.column < puzzle.width ? rows : puzzle.height) - 1;
  const lastColumn = (from.row < puzzle.height ? columns : puzzle.width) - 1;
  return {
    row: Math.max(0, Math.min(lastRow, from.row + down)),
    column: Math.max(0, Math.min(lastColumn, from.column + across)),
  };
}

/** Nothing for a shortcut of the browser's. */
export function keystrokeOf(event: KeyboardEvent, spot: Spot): Keystroke | undefined {
  const key = event.key.toLowerCase();
  const direction = ARROWS.includes(key) ? ARROWS.indexOf(key) : undefined;
  const hasOtherModifier = event.altKey || event.ctrlKey;
  if (event.metaKey || (hasOtherModifier && direction === undefined)) return undefined;
  return { spot, key, direction, modifier: hasOtherModifier ? 'alt' : event.shiftKey ? 'shift' : undefined };
}

export interface CellsProps {
  readonly puzzle: Puzzle;
  readonly label: string;
  readonly nameOf: (spot: Spot) => string;
  readonly cursor: Signal<Spot>;
  /** True if the key did something. With `stay`, an arrow key does not also move the cursor. */
  readonly onKey: (keystroke: Keystroke) => boolean | 'stay';
}

/** An unseen grid over the picture, for the keyboard and for screen readers. */
export function Cells({ puzzle, label, nameOf, cursor, onKey }: CellsProps): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const here = cursor.value;
  const { rows, columns } = reachOf(puzzle);

  useLayoutEffect(() => {
    if (!grid.current?.matches(':focus-within')) return;
    const cell = grid.current.querySelector<HTMLElement>('[tabindex="0"]');
    cell?.focus({ preventScroll: true });
    // Scrolling under a pressed pointer would turn a click into a drag.
    if (!grid.current.closest('[data-pointing]'))
      cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [here]);

  function onKeyDown(event: KeyboardEvent): void {
    const keystroke = keystrokeOf(event, cursor.value);
    if (!keystroke) return;
    const handled = onKey(keystroke);
    const step = STEPS.get(keystroke.key);
    if (step && handled !== 'stay') cursor.value = stepped(puzzle, cursor.value, step);
    if (step || handled) event.preventDefault();
  }

  function cellAt(spot: Spot): JSX.Element {
    const isHere = spot.row === here.row && spot.column === here.column;
    return (
      <div
        role="gridcell"
        aria-label={nameOf(spot)}
        tabIndex={isHere ? 0 : -1}
        onFocus={() => isHere || (cursor.value = spot)}
        // Assistive technology clicks without a pointer.
        onClick={({ detail }) => detail === 0 && onKey({ spot, key: 'enter' })}
      />
    );
  }

  return (
    <div ref={grid} class="cells" role="grid" aria-label={label} onKeyDown={onKeyDown}>
      {Array.from({ length: rows }, (_, row) => (
        <div role="row">
          {Array.from({ length: row < puzzle.height ? columns : puzzle.width }, (_, column) =>
            cellAt({ row, column }),
          )}
        </div>
      ))}
    </div>
  );
}
