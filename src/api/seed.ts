import { sha256 } from '@noble/hashes/sha2.js';
import { PencilpressError } from '../base/errors.ts';
import type { Blueprint } from '../generate/blueprint.ts';
import { GENERATOR_VERSION } from '../generate/version.ts';
import { DIGITS, KEY_LENGTH } from './code.ts';
import type { GenerateRequest, Kind } from './request.ts';

const SEED_LENGTH = 12;

function digitsOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => DIGITS[byte % DIGITS.length]).join('');
}

/** A seed from the platform's cryptographic source. */
export function randomSeed(): string {
  return digitsOf(crypto.getRandomValues(new Uint8Array(SEED_LENGTH))).toLowerCase();
}

/** The request's own seed, or a new one. */
export function seedOf({ seed }: Pick<GenerateRequest, 'seed'>): string {
  if (seed === undefined) return randomSeed();
  if (typeof seed !== 'string') throw new PencilpressError('option', 'A seed must be a string.');
  return seed;
}

/** The puzzle at one place of a batch, counted from 0. What a seed gives depends on every detail here. */
export function blueprintAt(kind: Kind, seed: string, place: number): Blueprint {
  const { genre, width, height, difficulty } = kind;
  const hash = sha256(JSON.stringify([seed.normalize('NFC'), place, genre, width, height, difficulty]));
  return { ...kind, version: GENERATOR_VERSION, key: digitsOf(hash.subarray(0, KEY_LENGTH)) };
}
