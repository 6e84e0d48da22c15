// A reprint code is a blueprint as text: KU1-10x10-M0-7F3A9QX2B49 holds the genre's prefix, the generator's
// version, the size, the level, a digit for each option, and the key with a check digit.
import { PencilpressError } from '../base/errors.ts';
import { LEVELS } from '../base/levels.ts';
import { quoted } from '../base/wording.ts';
import type { Blueprint } from '../generate/blueprint.ts';
import { ABOUT, GENRES } from '../genres/catalogue.ts';
import { DIGITS, KEY_LENGTH } from './digits.ts';
import { kindOf, offerOf } from './request.ts';

/** In the order of `LEVELS`. */
const LEVEL_LETTERS = 'EMHX';
const SHAPE = new RegExp(
  `^([0-9A-Z]{2})(\\d{1,2})-(\\d{1,3})X(\\d{1,3})-([${LEVEL_LETTERS}])([${DIGITS}]{1,8})-([${DIGITS}]{${KEY_LENGTH}})([${DIGITS}])$`,
);

interface Fields extends Pick<Blueprint, 'version' | 'width' | 'height' | 'key'> {
  readonly prefix: string;
  readonly level: number;
  /** Each option's place in its list of values. */
  readonly choices: readonly number[];
}

/** Reads the letters that look like 0 and 1 as those digits. */
function fold(text: string): string {
  return text.replaceAll('O', '0').replace(/[IL]/g, '1');
}

function valuesOf(digits: string): number[] {
  return Array.from(digits, (digit) => DIGITS.indexOf(digit));
}

/**
 * Damm's check over GF(32): it catches any one wrong symbol and any swap of two. A whole width or height is
 * one symbol. The choices come first and in reverse, so that options added later change no earlier code.
 */
function checkDigit({ prefix, version, width, height, level, choices, key }: Fields): string {
  const letters = Array.from(prefix, (letter) => letter.charCodeAt(0));
  let sum = 0;
  for (const symbol of [
    ...choices.toReversed(),
    ...letters,
    version,
    width,
    height,
    level,
    ...valuesOf(key),
  ]) {
    sum = (sum ^ (symbol % 32)) << 1;
    if (sum >= 32) sum ^= 0b100101;
  }
  return DIGITS[sum];
}

export function writeCode(blueprint: Blueprint): string {
  const { version, width, height, key } = blueprint;
  const prefix = ABOUT[blueprint.genre].codePrefix;
  const { options } = offerOf(blueprint);
  const level = LEVELS.indexOf(blueprint.difficulty);
  const choices = options.map(({ name, values }) => values.indexOf(blueprint.options[name]));
  // Defaults at the end are left out, so that a code reads the same after its genre has gained an option.
  const digits = choices.map((choice) => DIGITS[choice]).join('');
  const shortest = digits.replace(/0+$/, '') || '0';
  const check = checkDigit({ prefix, version, width, height, level, choices, key });
  return `${prefix}${version}-${width}x${height}-${LEVEL_LETTERS[level]}${shortest}-${key}${check}`;
}

/** Undoes what typing and word processors do to a code. */
function tidy(code: string): string {
  const joined = code
    .normalize('NFKC')
    .trim()
    .replace(/[\s\p{Pd}\u2212_]+/gu, '-');
  return fold(joined.replaceAll('×', 'X').toUpperCase());
}

/** Whether the text has the shape of a reprint code. It may still hold a typo. */
export function looksLikeCode(text: string): boolean {
  return /^[0-9A-Z]{2}\d+-\d+X\d+-[0-9A-Z]+-[0-9A-Z]+$/.test(tidy(text));
}

export function readCode(code: string): Blueprint {
  const refuse: (why: string) => never = (why) => {
    throw new PencilpressError('input', `${quoted(code)} ${why}`);
  };
  const match = typeof code === 'string' ? SHAPE.exec(tidy(code)) : null;
  if (!match) {
    refuse(
      `is not a reprint code. A code begins like KU1-10x10-M0- and ends in ${KEY_LENGTH + 1} more characters.`,
    );
  }
  const [, prefix, version, width, height, letter, digits, key, check] = match;
  const about = GENRES.find(({ codePrefix }) => fold(codePrefix) === prefix);
  if (!about) refuse('begins with letters that name no genre. It has a typo, or needs a newer Pencilpress.');

  const size = { width: Number(width), height: Number(height) };
  const level = LEVEL_LETTERS.indexOf(letter);
  const choices = valuesOf(digits);
  const fields = { prefix: about.codePrefix, version: Number(version), ...size, level, choices, key };
  if (check !== checkDigit(fields) || fields.version === 0) {
    refuse('has a typo: its last character does not match the rest. Compare it with the original.');
  }
  const offer = about.offers.find((each) => each.version === fields.version);
  if (!offer || choices.some((choice, at) => choice >= (offer.options[at]?.values.length ?? 1)))
    refuse('was made by a newer Pencilpress. Update to reprint it.');

  const options = Object.fromEntries(
    offer.options.map(({ name, values }, at) => [name, values[choices[at] ?? 0]]),
  );
  return {
    ...kindOf({ genre: about.name, size, difficulty: LEVELS[level], options, generator: offer.version }),
    key,
  };
}
