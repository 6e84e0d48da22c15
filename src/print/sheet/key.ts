import type { SheetOptions } from '../settings.ts';

/** The options for two files: the puzzles, and all that gives them away. */
export function withKeyApart(options: SheetOptions): SheetOptions[] {
  return [
    // Worked solutions name the cells, so the puzzles keep their labels.
    { ...options, answers: 'none', worked: false, labels: options.labels ?? options.worked },
    { ...options, answers: 'only' },
  ];
}
