import type { Direction } from '../grid/grid.ts';
import type { Clue } from '../grid/puzzle.ts';

/** Box-drawing characters by their arms: bit `d` is set for an arm in direction `d`. */
export const BOX = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';

const ARROW_GLYPHS: Readonly<Record<Direction, string>> = {
  up: '↑',
  right: '→',
  down: '↓',
  left: '←',
};

export function clueText({ value, arrow }: Partial<Clue>): string {
  return `${value ?? '?'}${arrow ? ARROW_GLYPHS[arrow] : ''}`;
}

export const EMPTY = '.';
export const SHADED = '#';
export const UNSHADED = 'o';

/** Characters from one cell to the next in a grid that is drawn with its walls. */
export const FRAMED_PITCH = 4;

/** Characters from one cell to the next in a grid without walls. */
export function plainPitch(clues: readonly string[]): number {
  return 1 + clues.reduce((widest, clue) => Math.max(widest, clue.length), 2);
}
