/**
 * Part of every reprint code. Whatever changes one generated puzzle needs a new version,
 * and the generators of released versions stay.
 */
export const GENERATOR_VERSION = 1;
