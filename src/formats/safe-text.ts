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
