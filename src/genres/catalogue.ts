import type { GenreName, Puzzle } from '../grid/puzzle.ts';
import type { About } from './about.ts';
import { about as aquarium } from './aquarium/about.ts';
import { about as cave } from './cave/about.ts';
import { about as kurodoko } from './kurodoko/about.ts';
import { about as lits } from './lits/about.ts';
import { about as yajilin } from './yajilin/about.ts';

export const ABOUT: Readonly<Record<GenreName, About>> = { kurodoko, cave, lits, yajilin, aquarium };

export const GENRES: readonly About[] = Object.values(ABOUT);

/** Generators make any width and height in this range. */
export const GENERATED_SIDES = { least: 5, most: 30 } as const;

/** The rules of one puzzle: those of its genre, then those of its variants. */
export function rulesOf(puzzle: Puzzle): string[] {
  const { rules, variants } = ABOUT[puzzle.genre];
  const extra = variants.map(({ name, rule, otherwise }) =>
    puzzle.variants.includes(name) ? rule : otherwise,
  );
  return [...rules, ...extra.filter((rule) => rule !== undefined)];
}
