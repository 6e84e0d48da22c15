/** Who forced a literal. */
export interface Cause {
  /** The rule's place in the model. */
  readonly rule: number;
  /** Where it fired: a cell, a line, a region. */
  readonly site: number;
  /** Which of its cases applied. Only the rule and its wording read it. */
  readonly detail: number;
}

/** Stands for the rule of a literal that no rule forced. */
export const ASSUMED = -1;

export function keyOf({ rule, site, detail }: Cause): string {
  return `${rule} ${site} ${detail}`;
}
