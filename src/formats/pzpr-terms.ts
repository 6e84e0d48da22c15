import { listed, quoted } from '../base/wording.ts';
import { ABOUT, GENRES } from '../genres/catalogue.ts';
import type { GenreName, Puzzle } from '../puzzle/puzzle.ts';
import { refuse } from '../codecs/refusal.ts';

/** The genre that a name in a link or a pzprv3 file stands for. */
export function genreCalled(name: string): GenreName | undefined {
  const plain = name.toLowerCase().replace(/_(edit|play)$/, '');
  return GENRES.find((about) => about.codecs.names.includes(plain))?.name;
}

export function refuseGenre(name: string, line?: number): never {
  const offered = GENRES.map((about) => about.name);
  return refuse(`The genre ${quoted(name)} is not offered. The genres are ${listed(offered, 'and')}.`, line);
}

export function flagsOf(puzzle: Puzzle): string[] {
  const { variants = [] } = ABOUT[puzzle.genre].codecs;
  return variants.filter(({ name }) => puzzle.variants.includes(name)).map(({ flag }) => flag);
}

export function variantsFlagged(genre: GenreName, flags: string): string[] {
  const { variants = [] } = ABOUT[genre].codecs;
  return variants.filter(({ flag }) => flags.includes(flag)).map(({ name }) => name);
}

export function refuseFlag(genre: GenreName, flag: string, source: 'link' | 'file', line?: number): never {
  const { title, codecs } = ABOUT[genre];
  const rule = codecs.refusedFlags?.[flag.toLowerCase()];
  const why = rule ? `for the variant in which ${rule}. That is not offered` : 'which is not known';
  return refuse(`The ${source} has the flag ${quoted(flag)}, ${why} for ${title}.`, line);
}
