import { expect, it } from 'vitest';
import { emptyPuzzle } from '../../../src/genres/catalogue.ts';
import { Editor } from './editor.ts';

it('joins a digit to the one typed just before, but not to one that Undo brought back', () => {
  const editor = new Editor(emptyPuzzle('cave', { width: 9, height: 9 }));
  const type = (key: string): number | null => {
    editor.onKey({ spot: editor.cursor.value, key });
    return editor.puzzle.clues[0].value;
  };
  expect([type('1'), type('2')]).toEqual([1, 12]);
  editor.step(-1);
  expect(type('3')).toBe(3);
});
