import { describe, expect, it } from 'vitest';
import { readLink } from '../formats/link.ts';
import { newGame, play, startTrial, undo } from './game.ts';
import { type AppLink, readAppLink, writeAppLink } from './link.ts';
import { readSavedGame, type SavedGame, writeSavedGame } from './saved-game.ts';
import { NO_INK, INK } from '../puzzle/layer.ts';
import { Shelf, type TextStore } from './shelf.ts';
import { ABOUT, GENRES } from '../genres/catalogue.ts';

const puzzle = readLink('kurodoko/5/4/g6j5n4h7g');
const first = play(newGame(puzzle), newGame(puzzle).sheet.with(0, INK));
const game = undo(play(startTrial(first), first.sheet.with(2, NO_INK)));
const saved: SavedGame = { game: { ...game, seconds: 12 }, details: { title: 'A & B' }, savedAt: 1000 };
const text = writeSavedGame(saved);

describe('app links', () => {
  it('reads what it writes', () => {
    const details = { code: 'KU1', seed: '</svg><script>&x=1#%', title: 'Ünï +' };
    const links: AppLink[] = [
      { page: 'home' },
      { page: 'games' },
      { page: 'set' },
      { page: 'make', genre: 'lits' },
      ...GENRES.map(({ example }) => example).map(
        (example): AppLink => ({ page: 'play', puzzle: example.puzzle, details }),
      ),
    ];
    for (const link of links)
      expect(readAppLink(new URL(writeAppLink(link), 'https://example.org').hash)).toEqual(link);
  });

  it('passes over details that it does not know', () => {
    expect(readAppLink('#play/1/kurodoko/5/4/g6j5n4h7g&later=1&code=X')).toEqual({
      page: 'play',
      puzzle,
      details: { code: 'X' },
    });
  });

  it.each([
    ['#play/2/kurodoko/5/4/g6j5n4h7g', /newer Pencilpress/],
    ['#dance/1/', /no page "dance"/],
    ['#make/1/sudoku', /no genre "sudoku"/],
    ['#play/1/kurodoko/500/4/g', /size limit/],
    ['#top', /no Pencilpress link/],
  ])('refuses %s', (fragment, cause) => {
    expect(() => readAppLink(fragment)).toThrow(cause);
  });
});

describe('saved games', () => {
  it('reads what it writes', () => {
    expect(readSavedGame(text)).toEqual(saved);
  });

  it.each([
    [{ version: 3, marks: 7 }, /newer Pencilpress/],
    [{ seconds: -1 }, /damaged at seconds/],
    [{ marks: '012' }, /do not fit/],
    [{ past: [[[9999, 0, 1]]] }, /do not fit/],
    [{ future: [[[9999, 0, 1]]] }, /do not fit/],
    [{ trialFrom: 9 }, /do not fit/],
    [{ link: '#games/1/' }, /holds no puzzle/],
  ])('refuses %j', (change, cause) => {
    expect(() => readSavedGame(JSON.stringify({ ...JSON.parse(text), ...change }))).toThrow(cause);
  });
});

describe('the shelf', () => {
  function storeOn(items: Map<string, string>): TextStore {
    return {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
      removeItem: (key) => void items.delete(key),
      key: (index) => [...items.keys()][index],
      get length() {
        return items.size;
      },
    };
  }

  it('keeps one game a puzzle, latest first', () => {
    const shelf = new Shelf(storeOn(new Map([['another app', '{']])));
    shelf.save(saved);
    shelf.save({ game: newGame(ABOUT.cave.example.puzzle), details: {}, savedAt: 2000 });
    shelf.save({ ...saved, savedAt: 3000 });
    expect(shelf.list()).toMatchObject({ games: [{ savedAt: 3000 }, { savedAt: 2000 }], unreadable: [] });
  });

  it('never writes over a game that it cannot read', () => {
    const items = new Map<string, string>();
    const shelf = new Shelf(storeOn(items));
    shelf.save(saved);
    const [key] = items.keys();
    const newer = text.replace('"version":2', '"version":3');
    items.set(key, newer);
    shelf.save(saved);
    expect(shelf.find(puzzle)).toMatchObject({ saved, unreadable: { key, text: newer } });
    shelf.remove(key);
    expect(shelf.find(puzzle)).toMatchObject({ saved, unreadable: undefined });
  });
});
