import type { Notation } from '../notation.ts';
import { SHADED_OUTSIDE } from './about.ts';

export const notation: Notation = {
  names: ['yajilin', 'yajirin'],
  variants: [{ name: SHADED_OUTSIDE, flag: 'o', words: 'shaded cells outside the loop' }],
  idleFlags: 'b',
};
