import type { Notation } from '../notation.ts';

export const notation: Notation = { names: ['kurodoko', 'kuromasu'] };
