import { PencilpressError } from '../base/errors.ts';
import { LEVELS, type Level } from '../base/levels.ts';
import { listed, quoted, suggestion } from '../base/wording.ts';
import type { Size } from '../grid/grid.ts';
import type { About, GenreOption, OptionValue } from './about.ts';
import { GENRES } from './catalogue.ts';

export interface FoundGenre {
  readonly about: About;
  /** For the user, if the name also belongs to a different genre. */
  readonly note?: string;
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

function namesOf(about: About): string[] {
  return [about.name, ...about.otherNames];
}

/** The genre with this name or other name, in any case and spacing. */
export function findGenre(name: string): FoundGenre {
  const wanted = typeof name === 'string' ? plain(name) : undefined;
  for (const about of GENRES) {
    const match = namesOf(about).find((known) => plain(known) === wanted);
    if (match === undefined) continue;
    const note = about.nameNotes?.[match];
    return note === undefined ? { about } : { about, note };
  }
  const offered = GENRES.map((about) => about.name);
  throw new PencilpressError(
    'option',
    `There is no genre ${quoted(name)}. The genres are ${listed(offered, 'and')}.${suggestion(name, GENRES.flatMap(namesOf))}`,
  );
}

/** The levels that the genre's generator reaches on a grid of this size. */
export function levelsOffered(about: About, { width, height }: Size): Level[] {
  return LEVELS.filter((level) => width * height >= about.fewestCells[level]);
}

/** The values that an option may take on a grid of this size. */
export function valuesOffered(option: GenreOption, { width, height }: Size): readonly OptionValue[] {
  return width * height > (option.mostCells ?? Infinity) ? option.values.slice(0, 1) : option.values;
}
