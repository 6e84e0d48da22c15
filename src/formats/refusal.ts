import { type ErrorKind, PencilpressError } from '../base/errors.ts';
import { quoted } from '../base/wording.ts';

/** An input error that knows its line, counted from 1. */
export class LineError extends PencilpressError {
  readonly line: number;

  constructor(line: number, message: string, kind: ErrorKind = 'input') {
    super(kind, message);
    this.line = line;
  }
}

/** A reprint code where a puzzle was expected. The reader has no generators, but its caller may. */
export class UnmadeCode extends PencilpressError {
  readonly code: string;

  constructor(code: string) {
    super('input', `${quoted(code)} is a reprint code, not the puzzle itself. Reprint it first.`);
    this.code = code;
  }
}

export function refuse(message: string, line?: number): never {
  throw line === undefined ? new PencilpressError('input', message) : new LineError(line, message);
}

/** A stretch of input for a message, on one line. */
export function excerpt(text: string): string {
  return quoted(text.trim().replace(/\s+/g, ' '));
}

/** What could break a line, steer a terminal or turn the writing round. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** Text on one line, with nothing unsafe in it. */
export function printable(text: string): string {
  return text.replace(UNSAFE, ' ').trim();
}

export function jsonEscapes(text: string): string {
  return text.replace(/[^]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** JSON on one line, with the unsafe characters that `JSON.stringify` lets through escaped as well. */
export function jsonLine(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, jsonEscapes);
}
