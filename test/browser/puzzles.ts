// Small puzzles whose cells the tests refer to by number.
import { solve } from '../../src/api/solve.ts';
import { readLink } from '../../src/formats/link.ts';

function solved(link: string) {
  const puzzle = readLink(link);
  const solution = solve(puzzle);
  if (solution.status !== 'unique') throw new Error(`${link} does not have exactly one answer.`);
  return { puzzle, answer: solution.answer };
}

export const kurodoko = solved('kurodoko/5/4/g6j5n4h7g');
export const cave = solved('cave/5/4/4l54h5i7j');
export const lits = solved('lits/5/4/20g0u3s');
export const yajilin = solved('yajilin/6/5/i31l32a41e');
export const aquarium = solved('aquarium/r/5/5/69iq3s2a/1232103024');
