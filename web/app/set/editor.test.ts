import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { MemoryStore } from '../../../test/support/memory-store.ts';
import { LEFT } from '../../../src/geometry/grid.ts';
import { ABOUT, emptyPuzzle, GENRES } from '../../../src/genres/catalogue.ts';
import { DRAFT_PREFIX, listDrafts, newDraft } from '../../../src/play/draft.ts';
import { draftCalled } from './draft-session.ts';
import { canSet, Editor } from './editor.ts';

let store: MemoryStore;
beforeEach(() => void vi.stubGlobal('localStorage', (store = new MemoryStore())));
afterEach(() => void vi.unstubAllGlobals());

const blank = (genre: string, side = 6) =>
  new Editor(newDraft(emptyPuzzle(genre, { width: side, height: side })));
const reloaded = ({ draft }: Editor) => new Editor(draftCalled(draft.id)!);
const values = ({ puzzle }: Editor) => puzzle.clues.map(({ value }) => value);

function type(editor: Editor, keys: string, row = 0, column = 0) {
  const spot = { row, column };
  for (const key of keys) editor.onKey({ spot, key });
}

const examples = GENRES.filter(({ name }) => canSet(name)).map(({ example }) => example.puzzle);

describe('typing', () => {
  it('joins a digit to the one typed just before, but not to one that Undo brought back', () => {
    const editor = blank('cave', 9);
    const spot = editor.cursor.value;
    for (const key of '12') editor.onKey({ spot, key });
    expect([values(editor), editor.remark.value]).toEqual([[12], '']);
    editor.step(-1);
    editor.onKey({ spot, key: '3' });
    expect(values(editor)).toEqual([3]);
  });

  it.each([
    ['kurodoko', 0],
    ['aquarium', 6],
  ])('says when a number is too large for a %s, until the next action', (genre, column) => {
    const editor = blank(genre);
    type(editor, '15', 0, column);
    expect(editor.remark.value).toBe('15 is too large for this grid, so 5 has replaced 1.');
    editor.step(-1);
    expect(editor.remark.value).toBe('');
  });

  it.each(examples)('writes nothing in a $genre for Alt and an arrow', (puzzle) => {
    const editor = new Editor(newDraft(puzzle));
    const spot = { row: 1, column: 1 };
    expect(editor.onKey({ spot, key: 'arrowleft', direction: LEFT, modifier: 'alt' })).toBe(false);
    expect(editor.puzzle).toBe(puzzle);
  });

  it('refuses a change that leaves no puzzle, with the cause', () => {
    const editor = blank('cave');
    editor.commit({ ...editor.puzzle, walls: [0] });
    expect([editor.puzzle.walls, editor.remark.value]).toEqual([
      [],
      'Nothing was changed. Cave has no walls.',
    ]);
  });
});

describe('size and genre', () => {
  it('loses nothing on the way through a smaller width, and undoes all the way at once', () => {
    const editor = blank('kurodoko', 12);
    type(editor, '7', 11, 11);
    const before = editor.puzzle;
    editor.reshape({ width: 10 });
    expect([values(editor), editor.remark.value]).toEqual([[], expect.stringContaining('left out')]);
    editor.reshape({ width: 17 });
    expect(editor.puzzle).toMatchObject({ width: 17, height: 12, clues: [{ cell: 11 * 17 + 11, value: 7 }] });
    expect(editor.remark.value).toBe('');
    editor.step(-1);
    expect(editor.puzzle).toEqual(before);
  });

  it('keeps a blank square square, until its height is chosen', () => {
    const editor = blank('cave');
    editor.reshape({ width: 8 });
    expect(editor.puzzle.height).toBe(8);
    editor.reshape({ height: 5 });
    editor.reshape({ width: 9 });
    expect(editor.puzzle).toMatchObject({ width: 9, height: 5 });
  });

  it.each(examples)('brings a $genre back from a tour of the genres, with its Redo', (puzzle) => {
    const editor = new Editor(newDraft(puzzle));
    editor.commit(emptyPuzzle(puzzle.genre, { width: 2, height: 2 }));
    editor.step(-1);
    for (const { genre } of [...examples, puzzle]) {
      editor.reshape({ genre });
      expect(editor.puzzle.genre).toBe(genre);
    }
    expect([editor.puzzle, editor.canStep(-1), editor.canStep(1)]).toEqual([puzzle, false, true]);
  });

  it('carries over what the other genre can hold', () => {
    const { puzzle } = ABOUT.aquarium.example;
    const editor = new Editor(newDraft(puzzle));
    editor.reshape({ genre: 'lits' });
    expect(editor.puzzle).toMatchObject({ genre: 'lits', walls: puzzle.walls, rowTotals: [] });
  });
});

describe('saving', () => {
  it('begins with the first change, and keeps the title, Undo and Redo', () => {
    const editor = blank('cave');
    editor.commit(editor.puzzle);
    expect(store.length).toBe(0);
    type(editor, '3');
    type(editor, '4', 1);
    editor.retitle('Monday');
    editor.step(-1);
    const again = reloaded(editor);
    expect([again.draft.title, values(again)]).toEqual(['Monday', [3]]);
    again.step(1);
    expect(values(again)).toEqual([3, 4]);
  });

  it('builds on what another tab did, though it has not heard of it', () => {
    const first = blank('cave');
    type(first, '3');
    const second = reloaded(first);
    first.reshape({ width: 7 });
    type(second, '4', 1);
    first.reshape({ width: 8 });
    second.retitle('Both');
    type(first, '5', 2);
    expect([values(first), first.puzzle.width, first.draft.title]).toEqual([[3, 4, 5], 8, 'Both']);
    expect(store.length).toBe(1);
  });

  it('never writes over a draft of a newer version', () => {
    const editor = blank('cave');
    const [key, newer] = [DRAFT_PREFIX + editor.draft.id, '{"format":"pencilpress-draft","version":2}'];
    store.setItem(key, newer);
    type(editor, '3');
    expect(listDrafts(store)).toMatchObject({
      drafts: [{ puzzle: editor.puzzle }],
      unreadable: [{ key, text: newer, problem: expect.stringContaining('newer') }],
    });
  });

  it('says when storage is full, works on, and saves all once there is room', () => {
    const editor = blank('cave');
    type(editor, '3');
    store.room = 0;
    type(editor, '4', 1);
    expect([editor.session.storageProblem.value, values(reloaded(editor))]).toEqual([
      expect.stringContaining('cannot be saved'),
      [3, 4],
    ]);
    store.room = Infinity;
    type(editor, '5', 2);
    expect([editor.session.storageProblem.value, listDrafts(store).drafts[0].steps.length]).toEqual(['', 4]);
  });
});
