import { listed, quoted } from '../base/wording.ts';
import { GENRES } from '../genres/catalogue.ts';
import { NOTATIONS } from '../genres/notations.ts';
import type { Direction } from '../grid/grid.ts';
import type { GenreName, Puzzle } from '../grid/puzzle.ts';
import { refuse } from './refusal.ts';

/** Arrows by their number in links and pzprv3 files. */
export const ARROWS: readonly (Direction | undefined)[] = [undefined, 'up', 'down', 'left', 'right'];

/** The genre that a name in a link or a pzprv3 file stands for. */
export function genreCalled(name: string): GenreName | undefined {
  const plain = name.toLowerCase().replace(/_(edit|play)$/, '');
  return GENRES.find((about) => NOTATIONS[about.name].names.includes(plain))?.name;
}

export function refuseGenre(name: string, line?: number): never {
  const offered = GENRES.map((about) => about.name);
  return refuse(`The genre ${quoted(name)} is not offered. The genres are ${listed(offered, 'and')}.`, line);
}

export function flagsOf(puzzle: Puzzle): string[] {
  const { variants = [] } = NOTATIONS[puzzle.genre];
  return variants.filter(({ name }) => puzzle.variants.includes(name)).map(({ flag }) => flag);
}

export function variantsFlagged(genre: GenreName, flags: string): string[] {
  const { variants = [] } = NOTATIONS[genre];
  return variants.filter(({ flag }) => flags.includes(flag)).map(({ name }) => name);
}
