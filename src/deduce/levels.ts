import type { Level } from '../base/levels.ts';
import { ADVANCED, BASIC, COMPARISON, OVERVIEW, PATTERN } from '../engine/rule.ts';

/** The reasoning that a level allows. */
export interface Reasoning {
  /** The rules that may be applied directly. */
  readonly tiers: number;
  /** The rules that may be used within a what-if. */
  readonly chainTiers: number;
  /** A what-if must fail within this many rounds. In a round, all of `chainTiers` fire at once. */
  readonly rounds: number;
}

const EASY = BASIC | OVERVIEW;
const MEDIUM = EASY | PATTERN | COMPARISON;

/** Changing this table changes generated puzzles, and so makes a new generator version. */
export const REASONING: Readonly<Record<Level, Reasoning>> = {
  easy: { tiers: EASY, chainTiers: BASIC, rounds: 0 },
  medium: { tiers: MEDIUM, chainTiers: BASIC, rounds: 2 },
  hard: { tiers: MEDIUM | ADVANCED, chainTiers: BASIC | PATTERN, rounds: 4 },
  expert: { tiers: MEDIUM | ADVANCED, chainTiers: BASIC | PATTERN, rounds: Number.POSITIVE_INFINITY },
};
