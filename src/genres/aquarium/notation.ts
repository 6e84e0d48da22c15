import type { Notation } from '../notation.ts';
import { ONE_LEVEL } from './about.ts';

export const notation: Notation = {
  names: ['aquarium'],
  variants: [
    {
      name: ONE_LEVEL,
      flag: 'r',
      words: 'one level for each tank',
      otherwise: 'one level for each body of water',
    },
  ],
};
