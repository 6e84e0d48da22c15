import { PencilpressError } from '../base/errors.ts';
import { quoted } from '../base/wording.ts';
import type { Size } from '../geometry/grid.ts';
import { refuse } from './refusal.ts';

/** The link stops before its grid is full. The rest may be on the next line. */
export class CutShort extends PencilpressError {}

/** A link within a line of text. */
export interface LinkText {
  /** From the genre's name up to the next link, without escapes. */
  readonly text: string;
  /** How many characters of the line come before `text`. */
  readonly offset: number;
  /** Each with its closing slash. */
  readonly flags: string;
  /** Where in `text` the body begins. */
  readonly body: number;
}

const RADIX = 36;

function digitOf(code: number): number {
  if (code >= 48 && code <= 57) return code - 48;
  return code >= 97 && code <= 122 ? code - 87 : RADIX;
}

/** The letters that pass over so many places, where the digit `firstSkip` passes over one and `z` the most. */
export function skips(count: number, firstSkip: number): string {
  const longest = RADIX - firstSkip;
  const rest = count % longest;
  return 'z'.repeat(Math.floor(count / longest)) + (rest === 0 ? '' : (firstSkip - 1 + rest).toString(RADIX));
}

/** Reads the parts of a link's body in turn. The size says where each ends, so any text may follow. */
export class LinkReader {
  readonly flags: string;
  /** What is being read, in the plural, for an error: "clues". */
  part = '';
  private readonly text: string;
  private readonly offset: number;
  private readonly size: Size;
  private at: number;

  constructor({ text, offset, body, flags }: LinkText, size: Size) {
    this.flags = flags;
    this.text = text;
    this.offset = offset;
    this.at = body;
    this.size = size;
  }

  /** The next character, or nothing at the end. */
  get next(): string {
    return this.text.charAt(this.at);
  }

  cutShort(advice = ''): never {
    const grid = `${this.size.width}x${this.size.height} grid`;
    throw new CutShort('input', `The link is cut short: the ${this.part} end early for a ${grid}.${advice}`);
  }

  /** Refuses the next character. */
  fail(): never {
    const { text, at } = this;
    if (/^[^\s\w&#]{0,9}(?:$|[\s&#])/.test(text.slice(at, at + 11))) this.cutShort();
    const char = quoted(String.fromCodePoint(text.codePointAt(at) ?? 0));
    const before = quoted(text.slice(Math.max(0, at - 12), at));
    return refuse(
      `The link has a stray character ${char} at position ${this.offset + at + 1}, after ${before}.`,
    );
  }

  overflow(): never {
    const { width, height } = this.size;
    return refuse(`The link has ${this.part} for more cells than its ${width}x${height} grid holds.`);
  }

  /** Passes over the next character if it is this one. */
  take(char: string): boolean {
    if (this.text[this.at] !== char) return false;
    this.at++;
    return true;
  }

  character(allowed: RegExp): string {
    return allowed.test(this.next) ? this.text[this.at++] : this.fail();
  }

  digits(count: number, radix: number): number {
    let value = 0;
    for (let left = count; left > 0; left--) {
      const digit = digitOf(this.text.charCodeAt(this.at));
      if (digit >= radix) this.fail();
      value = value * radix + digit;
      this.at++;
    }
    return value;
  }

  /** Items at some of so many places, with letters from `firstSkip` on for the empty ones between. */
  run<Item>(places: number, firstSkip: number, read: (place: number) => Item): Item[] {
    const items: Item[] = [];
    let place = 0;
    while (place < places) {
      if (this.at === this.text.length) {
        this.cutShort(
          ` If no more are meant to follow, add "${skips(places - place, firstSkip)}" to its end.`,
        );
      }
      const digit = digitOf(this.text.charCodeAt(this.at));
      if (digit >= firstSkip && digit < RADIX) {
        place += digit - firstSkip + 1;
        this.at++;
      } else items.push(read(place++));
    }
    if (place > places) this.overflow();
    return items;
  }

  /** Punctuation may follow the body, but no more data. */
  end(): void {
    if (/^[./+-]*[a-z\d]/i.test(this.text.slice(this.at, this.at + 8))) this.overflow();
  }
}
