import type { Deduction } from '../../../deduce/wording.ts';
import { borderNames } from '../../../geometry/names.ts';

/** What follows, as a clause that names borders by the cells in view. Where the rule breaks, it says so. */
export function outcomeOf({ names, literals, broken }: Deduction, cells: readonly number[]): string {
  const [lines, crosses] = (['and', 'or'] as const).map((conjunction, sign) => {
    const borders = literals.filter((literal) => (literal & 1) === sign).map((literal) => literal >> 1);
    return borderNames(names.grid, borders, conjunction, cells);
  });
  const said = lines
    ? `runs along ${lines}${crosses && `, and not along ${crosses}`}`
    : `does not run along ${crosses}`;
  return `the loop ${said}${broken ? ', which is ruled out' : ''}`;
}
