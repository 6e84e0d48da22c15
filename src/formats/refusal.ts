import { type ErrorKind, PencilpressError } from '../base/errors.ts';

/** An input error that knows its line, counted from 1. */
export class LineError extends PencilpressError {
  readonly line: number;

  constructor(line: number, message: string, kind: ErrorKind = 'input') {
    super(kind, message);
    this.line = line;
  }
}

export function refuse(message: string, line?: number): never {
  throw line === undefined ? new PencilpressError('input', message) : new LineError(line, message);
}

/** Text on one line, with nothing in it that could steer a terminal or turn the writing round. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
}
