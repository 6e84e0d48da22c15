import { type Marks, NO_MARKS } from '../../src/grid/puzzle.ts';

export const LAYERS = Object.keys(NO_MARKS) as (keyof Marks)[];

export function marksAfter(steps: readonly { marks: Marks }[]): Marks {
  const all = (layer: keyof Marks) => steps.flatMap(({ marks }) => marks[layer]).sort((a, b) => a - b);
  return { shaded: all('shaded'), unshaded: all('unshaded'), lines: all('lines'), crosses: all('crosses') };
}
