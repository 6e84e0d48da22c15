/** Characters in one line, and in all the lines of one puzzle. A 100x100 grid needs a tenth of this. */
export const LONGEST_RECORD = 4_000_000;

/** Bytes or characters that are read in one piece. A stream has no limit. */
export const LONGEST_INPUT = 32_000_000;

/** Puzzles that are returned in one list. A stream has no limit. */
export const LONGEST_LIST = 10_000;
