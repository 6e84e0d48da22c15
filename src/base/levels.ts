/** The levels that can be generated, in rising order. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

export type Level = (typeof LEVELS)[number];

/** `beyond` needs nested what-ifs. It is reported for imported puzzles and never generated. */
export type Difficulty = Level | 'beyond';

export const DIFFICULTIES: readonly Difficulty[] = [...LEVELS, 'beyond'];
