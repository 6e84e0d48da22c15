import type { PuzzleDocument } from '../formats/document.ts';
import { type Format, writePuzzle } from '../formats/write.ts';
import { tell } from './terminal.ts';

/** Words the puzzles of one output in turn. A blank line parts those that take several lines. */
export function puzzleWriter(format: Format, answer: boolean): (document: PuzzleDocument) => string {
  let gap = '';
  return (document) => {
    const text = `${gap}${writePuzzle(document, format, { answer })}\n`;
    if (format === 'text' || format === 'pzprv3') gap = '\n';
    return text;
  };
}

/** For a user who has asked for the answer. */
export function noteLostAnswer(format: Format): void {
  if (format === 'url') tell('note: A link holds no answer. --format json gives both.');
}
