import { expect, it, onTestFinished, vi } from 'vitest';
import { play } from '../../src/play/game.ts';
import type { Details } from '../../src/play/link.ts';
import { INK } from '../../src/puzzle/layer.ts';
import type { TextStore } from '../../src/play/shelf.ts';
import { openShelf, Session } from './session.ts';
import { ABOUT } from '../../src/genres/catalogue.ts';

function stubStorage(): void {
  const items = new Map<string, string>();
  const store: TextStore = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
  vi.stubGlobal('localStorage', store);
  onTestFinished(() => void vi.unstubAllGlobals());
}

it('keeps the saved details that a link does not give', () => {
  stubStorage();
  const { puzzle } = ABOUT.lits.example;
  const savedAfterMove = (details: Details, cell: number): Details | undefined => {
    new Session(puzzle, details).change((game) => play(game, game.sheet.with(cell, INK)));
    return openShelf().find(puzzle).saved?.details;
  };
  const first = { title: 'Monday', code: 'a code' };
  savedAfterMove(first, 0);
  expect(savedAfterMove({}, 1)).toEqual(first);
  expect(savedAfterMove({ title: undefined }, 2)).toEqual(first);
  expect(savedAfterMove({ title: 'Friday' }, 3)).toEqual({ ...first, title: 'Friday' });
});
