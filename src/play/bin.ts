// Deleted games and drafts wait here, each under its old key with the time in front.
import { DRAFT_PREFIX, type Draft, draftIn, newDraftId } from './draft.ts';
import { freeGameKey, gameIn, Shelf, type ShelvedGame } from './shelf.ts';
import { type Entry, entriesIn, freeKey, type TextStore, type Unreadable } from './store.ts';

const PREFIX = 'pencilpress:bin:1:';
export const DAYS_IN_BIN = 30;
const DAY_MS = 86_400_000;

export interface Binned extends Entry {
  readonly binKey: string;
  readonly binnedAt: number;
}

export type Work = ShelvedGame | Draft | Unreadable;

export function workIn(entry: Entry): Work {
  return entry.key.startsWith(DRAFT_PREFIX) ? draftIn(entry) : gameIn(entry);
}

/** A key for the work under which nothing is stored. */
export function freeKeyFor(store: TextStore, work: Work): string {
  if ('game' in work) return freeGameKey(store, work.game.puzzle);
  const key = 'steps' in work ? DRAFT_PREFIX + work.id : work.key;
  if (store.getItem(key) === null) return key;
  return key.startsWith(DRAFT_PREFIX) ? DRAFT_PREFIX + newDraftId() : freeKey(store, key.replace(/\d+$/, ''));
}

/** The old key goes first, to make room. If the new one does not fit, the old one is put back. */
function move(store: TextStore, from: string, { key, text }: Entry): void {
  store.removeItem(from);
  try {
    store.setItem(key, text);
  } catch (error) {
    store.setItem(from, text);
    throw error;
  }
}

/** The entry with a place in the bin that is free. */
export function binned(store: TextStore, { key, text }: Entry, now: number): Binned {
  const binKey = `${PREFIX}${now}:${key}`;
  return store.getItem(binKey) === null
    ? { key, text, binKey, binnedAt: now }
    : binned(store, { key, text }, now + 1);
}

export function discard(store: TextStore, key: string, now: number): Binned | undefined {
  const text = store.getItem(key);
  if (text === null) return undefined;
  const entry = binned(store, { key, text }, now);
  move(store, key, { key: entry.binKey, text });
  return entry;
}

/** A puzzle has one game, so any other game of it goes into the bin in exchange. That one is returned. */
export function restore(store: TextStore, entry: Binned, now: number): Binned | undefined {
  if (store.getItem(entry.binKey) === null) return undefined;
  const work = workIn(entry);
  const rival = 'game' in work ? new Shelf(store).find(work.game.puzzle).saved : undefined;
  const displaced = rival && discard(store, rival.key, now);
  move(store, entry.binKey, { key: freeKeyFor(store, work), text: entry.text });
  return displaced;
}

/** The latest first. */
export function listBin(store: TextStore): Binned[] {
  return entriesIn(store, PREFIX)
    .map(({ key: binKey, text }) => {
      const [time, ...key] = binKey.slice(PREFIX.length).split(':');
      return { key: key.join(':'), text, binKey, binnedAt: Number(time) };
    })
    .sort((a, b) => b.binnedAt - a.binnedAt);
}

export function removeExpired(store: TextStore, now: number): void {
  for (const { binKey, binnedAt } of listBin(store))
    if (now - binnedAt > DAYS_IN_BIN * DAY_MS) store.removeItem(binKey);
}
