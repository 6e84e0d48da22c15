import { Engine } from '../engine/engine.ts';
import { literalOf, NO, YES } from '../engine/literal.ts';
import type { Rule } from '../engine/rule.ts';
import type { Grid } from '../grid/grid.ts';
import type { Answer, Marks } from '../grid/puzzle.ts';

/**
 * A puzzle's rules. Its variables are just what a player marks: the cells (`YES` for shaded), then the edges
 * (`YES` for a line) if the genre has lines. So every deduction is a mark that a hint can show.
 */
export interface Model {
  readonly grid: Grid;
  readonly variableCount: number;
  /** Easier rules come first. */
  readonly rules: readonly Rule[];
  /** The tiers that a search runs besides the basic one. */
  readonly searchTiers: number;
}

export function engineFor({ variableCount, rules }: Model): Engine {
  return new Engine(variableCount, rules);
}

/** A variable's cell, or the first cell of its edge. */
export function cellOf({ cellCount, ends }: Grid, variable: number): number {
  return variable < cellCount ? variable : ends[2 * (variable - cellCount)];
}

export function marksOf({ cellCount }: Grid, literals: Iterable<number>): Marks {
  const [shaded, unshaded, lines, crosses]: number[][] = [[], [], [], []];
  for (const literal of Int32Array.from(literals).sort()) {
    const variable = literal >> 1;
    if (variable < cellCount) (literal & 1 ? unshaded : shaded).push(variable);
    else (literal & 1 ? crosses : lines).push(variable - cellCount);
  }
  return { shaded, unshaded, lines, crosses };
}

export function literalsOf({ cellCount }: Grid, marks: Marks): number[] {
  return [
    ...marks.shaded.map((cell) => literalOf(cell, YES)),
    ...marks.unshaded.map((cell) => literalOf(cell, NO)),
    ...marks.lines.map((edge) => literalOf(cellCount + edge, YES)),
    ...marks.crosses.map((edge) => literalOf(cellCount + edge, NO)),
  ];
}

export function answerOf({ cellCount }: Grid, value: Int8Array): Answer {
  const shaded: number[] = [];
  const lines: number[] = [];
  for (let variable = 0; variable < value.length; variable++) {
    if (value[variable] !== YES) continue;
    if (variable < cellCount) shaded.push(variable);
    else lines.push(variable - cellCount);
  }
  return { shaded, lines };
}
