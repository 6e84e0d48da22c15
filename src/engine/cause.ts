/**
 * A cause says who forced a literal, packed into one integer: the rule's place in the model (below 16),
 * the site at which it fired (a cell, a line, a region) and a detail (below 64) that only the rule reads.
 */
export function causeOf(rule: number, site: number, detail: number): number {
  return (site << 10) | (detail << 4) | rule;
}

/** The cause of a literal that no rule forced. */
export const ASSUMED = -1;

export function ruleOf(cause: number): number {
  return cause & 15;
}

export function detailOf(cause: number): number {
  return (cause >> 4) & 63;
}

export function siteOf(cause: number): number {
  return cause >> 10;
}
