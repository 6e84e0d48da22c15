import type { Puzzle } from '../puzzle/puzzle.ts';
import { pathOf } from '../formats/link.ts';
import { readSavedGame, type SavedGame, writeSavedGame } from './saved-game.ts';
import {
  type Entry,
  entriesIn,
  freeKey,
  latestFirst,
  saveEntry,
  type TextStore,
  tryReading,
  type Unreadable,
} from './store.ts';

export type { TextStore };

export const GAME_PREFIX = 'pencilpress:game:';

export interface ShelvedGame extends SavedGame {
  readonly key: string;
}

export function gameIn(entry: Entry): ShelvedGame | Unreadable {
  return tryReading(entry, ({ key, text }) => ({ key, ...readSavedGame(text) }));
}

/** A game that cannot be read keeps its key, and the next free one is taken. */
export function freeGameKey(store: TextStore, puzzle: Puzzle): string {
  return freeKey(store, `${GAME_PREFIX}${pathOf(puzzle)} `);
}

/** Saved games, one a puzzle and each under its own key, so that tabs never overwrite each other's. */
export class Shelf {
  private readonly store: TextStore;

  constructor(store: TextStore) {
    this.store = store;
  }

  /** A puzzle's game, and any game of it that cannot be read. */
  find(puzzle: Puzzle): { saved?: ShelvedGame; unreadable?: Unreadable } {
    const path = pathOf(puzzle);
    const { games, unreadable } = this.list(`${path} `);
    return { saved: games.find(({ game }) => pathOf(game.puzzle) === path), unreadable: unreadable[0] };
  }

  save(saved: SavedGame): void {
    const { puzzle } = saved.game;
    const key = this.find(puzzle).saved?.key ?? freeGameKey(this.store, puzzle);
    saveEntry(this.store, { key, text: writeSavedGame(saved) });
  }

  remove(key: string): void {
    this.store.removeItem(key);
  }

  /** The games, latest first, and those that cannot be read. */
  list(pathStart = ''): { games: ShelvedGame[]; unreadable: Unreadable[] } {
    const entries = entriesIn(this.store, GAME_PREFIX + pathStart).map(gameIn);
    return {
      games: entries.filter((entry) => 'game' in entry).sort(latestFirst),
      unreadable: entries.filter((entry) => 'problem' in entry),
    };
  }
}
