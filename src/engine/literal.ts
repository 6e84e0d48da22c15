export const OPEN = 0;
export const YES = 1;
export const NO = -1;

/** Stands where there is no literal, as when a rule breaks outright. */
export const NO_LITERAL = -1;

/** A literal says that a variable is `YES` (even) or `NO` (odd). `literal ^ 1` says the opposite. */
export function literalOf(variable: number, value: number): number {
  return 2 * variable + (value === YES ? 0 : 1);
}

export function valueIn(literal: number): number {
  return 1 - 2 * (literal & 1);
}
