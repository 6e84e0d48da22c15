import type { JSX } from 'preact';
import { type CellsProps, keystrokeOf } from './cells.tsx';

/** Takes the keyboard for a genre that has no cursor, and tells a screen reader where the player stands. */
export function Walk({
  label,
  whereabouts,
  cursor,
  onKey,
}: CellsProps & { whereabouts: string }): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const keystroke = keystrokeOf(event, cursor.peek());
    if (keystroke && onKey(keystroke)) event.preventDefault();
  }
  return (
    <div class="walk" role="application" aria-label={label} tabIndex={0} onKeyDown={onKeyDown}>
      <p class="unseen" role="status">
        {whereabouts}
      </p>
    </div>
  );
}
