import { PencilpressError } from '../base/errors.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { pathOf } from '../formats/link.ts';
import { readSavedGame, type SavedGame, writeSavedGame } from './saved-game.ts';

const PREFIX = 'pencilpress:game:';

/** The part of a browser's `Storage` that is needed. Any call may throw. */
export type TextStore = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

export interface ShelvedGame extends SavedGame {
  readonly key: string;
}

export interface UnreadableGame {
  readonly key: string;
  readonly text: string;
  readonly problem: string;
}

function entryOf(key: string, text: string): ShelvedGame | UnreadableGame {
  try {
    return { key, ...readSavedGame(text) };
  } catch (error) {
    if (!(error instanceof PencilpressError)) throw error;
    return { key, text, problem: error.message };
  }
}

/** Saved games, one a puzzle and each under its own key, so that tabs never overwrite each other's. */
export class Shelf {
  private readonly store: TextStore;

  constructor(store: TextStore) {
    this.store = store;
  }

  /** A puzzle's game, and any game of it that cannot be read. */
  find(puzzle: Puzzle): { saved?: ShelvedGame; unreadable?: UnreadableGame } {
    const path = pathOf(puzzle);
    const { games, unreadable } = this.list(`${path} `);
    return { saved: games.find(({ game }) => pathOf(game.puzzle) === path), unreadable: unreadable[0] };
  }

  /** A game that cannot be read keeps its key, and the next free one is taken. */
  save(saved: SavedGame): void {
    const { puzzle } = saved.game;
    let key = this.find(puzzle).saved?.key;
    for (let place = 1; key === undefined; place++) {
      const candidate = `${PREFIX}${pathOf(puzzle)} ${place}`;
      if (this.store.getItem(candidate) === null) key = candidate;
    }
    this.store.setItem(key, writeSavedGame(saved));
  }

  remove(key: string): void {
    this.store.removeItem(key);
  }

  /** The games, latest first, and those that cannot be read. */
  list(pathStart = ''): { games: ShelvedGame[]; unreadable: UnreadableGame[] } {
    const entries = Array.from({ length: this.store.length }, (_, index) => this.store.key(index) ?? '')
      .filter((key) => key.startsWith(PREFIX + pathStart))
      .map((key) => entryOf(key, this.store.getItem(key) ?? ''));
    return {
      games: entries.filter((entry) => 'game' in entry).sort((a, b) => b.savedAt - a.savedAt),
      unreadable: entries.filter((entry) => 'problem' in entry),
    };
  }
}
