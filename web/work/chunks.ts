// What a worker loads on demand. Vite's own report of a failure needs a window, and says only that there is none.
import { loadGenre as load } from '../../src/genres/loaded.ts';
import type { GenreName } from '../../src/puzzle/puzzle.ts';

export const NOT_LOADED = 'A part of Pencilpress could not be loaded. Reload the page; your games are kept.';

export function fetched<Chunk>(loading: Promise<Chunk>): Promise<Chunk> {
  return loading.catch(() => Promise.reject(new Error(NOT_LOADED)));
}

export function loadGenre(name: GenreName): Promise<void> {
  return fetched(load(name));
}
