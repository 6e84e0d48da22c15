/** Crockford's base 32, which has no I, L, O or U. */
export const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Of the key in a reprint code. */
export const KEY_LENGTH = 10;
