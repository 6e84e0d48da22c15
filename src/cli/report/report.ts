import type { Status } from '../../deduce/results.ts';
import type { PuzzleDocument } from '../../formats/document.ts';
import { type GridOptions, drawGrid } from '../../formats/text.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';

export type ReportOptions = {
  readonly timeout: number;
  readonly redundant?: boolean;
  readonly quick?: boolean;
  readonly every?: number;
};

/** How a command words its result for one puzzle. */
export interface Report<Result> {
  /** For the progress bar. */
  readonly doing: string;
  /** What follows the puzzle's heading. */
  text(document: PuzzleDocument, result: Result, options: ReportOptions): string;
  /** What is added to the puzzle's own JSON, besides the status. */
  json(puzzle: Puzzle, result: Result): object;
}

export function verdict(status: Status, { timeout }: ReportOptions): string {
  const meanings: Record<Status, string> = {
    unique: 'there is exactly one answer.',
    multiple: 'there is more than one answer.',
    none: 'there is no answer.',
    timeout: `no verdict within ${timeout} s. A larger --timeout allows more time.`,
  };
  return `${status}: ${meanings[status]}`;
}

export function labelledGrid(puzzle: Puzzle, options: GridOptions = {}): string {
  return drawGrid(puzzle, { ...options, labels: true });
}
