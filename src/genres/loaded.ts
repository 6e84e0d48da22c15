// The genres that have been loaded so far. Whoever lets a puzzle in loads its genre first.
import type { GenreName } from '../puzzle/puzzle.ts';
import type { Genre, Play } from './genre.ts';
import { REGISTRY } from './index.ts';

const plays = new Map<GenreName, Play>();
const genres = new Map<GenreName, Genre>();

function notLoaded(name: GenreName): never {
  throw new Error(`The genre ${name} has not been loaded.`);
}

const entryOf = (name: GenreName): (typeof REGISTRY)[number] =>
  REGISTRY.find(([about]) => about.name === name) ?? notLoaded(name);

export function addPlay(name: GenreName, play: Play): void {
  plays.set(name, play);
}

export function addGenre(genre: Genre): void {
  genres.set(genre.about.name, genre);
  addPlay(genre.about.name, genre.play);
}

export function canPlay(name: GenreName): boolean {
  return plays.has(name);
}

/** Loads what `playOf` gives, without the solver and the generators. */
export async function loadPlay(name: GenreName): Promise<void> {
  if (!plays.has(name)) addPlay(name, (await entryOf(name)[1]()).play);
}

export async function loadGenre(name: GenreName): Promise<void> {
  if (!genres.has(name)) addGenre(await entryOf(name)[2]());
}

export function playOf(name: GenreName): Play {
  return plays.get(name) ?? notLoaded(name);
}

export function genreOf(name: GenreName): Genre {
  return genres.get(name) ?? notLoaded(name);
}
