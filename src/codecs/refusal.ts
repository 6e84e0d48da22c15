import { type ErrorKind, PencilpressError } from '../base/errors.ts';
import { quoted } from '../base/wording.ts';

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
}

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
