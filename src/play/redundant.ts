import { clueText } from '../codecs/glyphs.ts';
import { ABOUT } from '../genres/catalogue.ts';
import type { ClueRef, Puzzle } from '../puzzle/puzzle.ts';

/**
 * Redundant clues, by what stood in their place when they were tested: the text of a weaker clue, or '' for
 * nothing. Only those of the second kind can simply be deleted.
 */
export function byRemainder(puzzle: Puzzle, redundant: readonly ClueRef[]): [string, ClueRef[]][] {
  const left = ABOUT[puzzle.genre].parts.flatMap((part) => part.without?.(puzzle, redundant).clues ?? []);
  const texts = new Map(left.map((clue) => [clue.cell, clueText(clue)]));
  const remainderOf = (clue: ClueRef): string => (clue.kind === 'cell' && texts.get(clue.cell)) || '';
  return [...new Set(redundant.map(remainderOf))].map((text) => [
    text,
    redundant.filter((clue) => remainderOf(clue) === text),
  ]);
}
