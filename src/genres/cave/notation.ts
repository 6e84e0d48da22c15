import type { Notation } from '../notation.ts';

export const notation: Notation = { names: ['cave', 'bag', 'corral', 'correl'], fenced: true };
