// Release 1 reads the grids of its five genres in whatever form people type them, with no labels. Later genres
// have one typed form, so this table does not grow.
import type { About } from '../../genres/genre.ts';

type Content = 'numbers' | 'arrows' | 'walls' | 'totals' | 'lines';

const CONTENTS: Readonly<Record<string, readonly Content[]>> = {
  kurodoko: ['numbers'],
  cave: ['numbers'],
  lits: ['walls'],
  yajilin: ['arrows', 'lines'],
  aquarium: ['walls', 'totals'],
};

export const GUESSED_GENRES = Object.keys(CONTENTS);

/** Whether the guessing looks for this in a genre's grids. */
export function holds({ name }: About, content: Content): boolean {
  return CONTENTS[name]?.includes(content) ?? false;
}
