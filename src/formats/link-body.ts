import { PencilpressError } from '../base/errors.ts';
import { quoted } from '../base/wording.ts';
import { gridOf, type Size } from '../grid/grid.ts';
import type { Clue } from '../grid/puzzle.ts';
import { wallsBetween } from '../grid/regions.ts';
import type { LinkStart } from './link-finder.ts';
import { ARROWS } from './pzpr-terms.ts';
import { refuse } from './refusal.ts';
import { edgeBlocks } from './rows.ts';

/** The link stops before its grid is full. The rest may be on the next line. */
export class CutShort extends PencilpressError {}

/** In a run of numbers `g` skips one place, and in a run of arrows `a` does. Both go on to `z`. */
const NUMBER_SKIP = 16;
const ARROW_SKIP = 10;
const RADIX = 36;
/** Added to an arrow's direction where two digits follow. */
const TWO_DIGITS = 5;
const WALLS_A_DIGIT = 5;

function digitOf(code: number): number {
  if (code >= 48 && code <= 57) return code - 48;
  return code >= 97 && code <= 122 ? code - 87 : RADIX;
}

function skips(count: number, firstSkip: number): string {
  const longest = RADIX - firstSkip;
  const rest = count % longest;
  return 'z'.repeat(Math.floor(count / longest)) + (rest === 0 ? '' : (firstSkip - 1 + rest).toString(RADIX));
}

function edgeCounts(size: Size): number[] {
  return edgeBlocks(size).map(({ width, height }) => width * height);
}

/** Reads the parts of a link's body in turn. The size says where each ends, so any text may follow. */
export class BodyReader {
  private readonly text: string;
  private readonly offset: number;
  private readonly size: Size;
  private at: number;
  private part = '';

  constructor({ text, offset, body }: LinkStart, size: Size) {
    this.text = text;
    this.offset = offset;
    this.at = body;
    this.size = size;
  }

  private cutShort(advice = ''): never {
    const grid = `${this.size.width}x${this.size.height} grid`;
    throw new CutShort('input', `The link is cut short: the ${this.part} end early for a ${grid}.${advice}`);
  }

  private fail(): never {
    const { text, at } = this;
    if (/^[^\s\w&#]{0,9}(?:$|[\s&#])/.test(text.slice(at, at + 11))) this.cutShort();
    const char = quoted(String.fromCodePoint(text.codePointAt(at) ?? 0));
    const before = quoted(text.slice(Math.max(0, at - 12), at));
    return refuse(
      `The link has a stray character ${char} at position ${this.offset + at + 1}, after ${before}.`,
    );
  }

  private overflow(): never {
    const { width, height } = this.size;
    return refuse(`The link has ${this.part} for more cells than its ${width}x${height} grid holds.`);
  }

  private take(char: string): boolean {
    if (this.text[this.at] !== char) return false;
    this.at++;
    return true;
  }

  private digits(count: number, radix: number): number {
    let value = 0;
    for (let left = count; left > 0; left--) {
      const digit = digitOf(this.text.charCodeAt(this.at));
      if (digit >= radix) this.fail();
      value = value * radix + digit;
      this.at++;
    }
    return value;
  }

  private run(places: number, firstSkip: number, read: (cell: number) => Clue): Clue[] {
    const clues: Clue[] = [];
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
      } else clues.push(read(place++));
    }
    if (place > places) this.overflow();
    return clues;
  }

  private number(cell: number): Clue {
    if (this.take('.')) return { cell, value: null };
    return { cell, value: this.digits(this.take('-') ? 2 : this.take('+') ? 3 : 1, 16) };
  }

  private arrow(cell: number): Clue {
    if (this.take('+')) return { cell, value: null };
    const long = this.take('-');
    const code = this.digits(1, long ? TWO_DIGITS : 2 * TWO_DIGITS);
    const length = long ? 3 : code < TWO_DIGITS ? 1 : 2;
    const value = length === 1 && this.take('.') ? null : this.digits(length, 16);
    const arrow = ARROWS[code % TWO_DIGITS];
    return arrow ? { cell, value, arrow } : { cell, value };
  }

  numbers(): Clue[] {
    this.part = 'clues';
    return this.run(this.size.width * this.size.height, NUMBER_SKIP, (cell) => this.number(cell));
  }

  arrows(): Clue[] {
    this.part = 'clues';
    return this.run(this.size.width * this.size.height, ARROW_SKIP, (cell) => this.arrow(cell));
  }

  /** Those of the columns, then those of the rows. */
  totals(): (number | null)[] {
    if (/\w/.test(this.text.charAt(this.at))) this.overflow();
    this.part = 'totals';
    if (!this.take('/')) this.fail();
    const totals = Array<number | null>(this.size.width + this.size.height).fill(null);
    for (const { cell, value } of this.run(totals.length, NUMBER_SKIP, (at) => this.number(at))) {
      totals[cell] = value;
    }
    return totals;
  }

  walls(): number[] {
    this.part = 'walls';
    const walls: number[] = [];
    let first = 0;
    for (const count of edgeCounts(this.size)) {
      for (let edge = 0; edge < count; edge += WALLS_A_DIGIT) {
        const bits = this.digits(1, 32);
        for (let bit = 0; bit < WALLS_A_DIGIT && edge + bit < count; bit++) {
          if (bits & (16 >> bit)) walls.push(first + edge + bit);
        }
      }
      first += count;
    }
    return walls;
  }

  /** The walls of a body that has one region character a cell. */
  regions(): number[] {
    this.part = 'regions';
    const grid = gridOf(this.size);
    const start = this.at;
    for (; this.at < start + grid.cellCount; this.at++) {
      if (!/[a-z\d]/i.test(this.text.charAt(this.at))) this.fail();
    }
    return wallsBetween(grid, this.text.slice(start, this.at));
  }

  /** Punctuation may follow the body, but no more data. */
  end(): void {
    if (/^[./+-]*[a-z\d]/i.test(this.text.slice(this.at, this.at + 8))) this.overflow();
  }
}

function writeRun(
  clues: readonly Clue[],
  places: number,
  firstSkip: number,
  write: (clue: Clue) => string,
): string {
  let body = '';
  let place = 0;
  for (const clue of clues) {
    body += skips(clue.cell - place, firstSkip) + write(clue);
    place = clue.cell + 1;
  }
  return body + skips(places - place, firstSkip);
}

export function writeNumbers(clues: readonly Clue[], places: number): string {
  return writeRun(clues, places, NUMBER_SKIP, ({ value }) => {
    const digits = value?.toString(16) ?? '.';
    return ['', '-', '+'][digits.length - 1] + digits;
  });
}

export function writeArrows(clues: readonly Clue[], places: number): string {
  return writeRun(clues, places, ARROW_SKIP, ({ value, arrow }) => {
    const digits = value?.toString(16) ?? '.';
    const code = ARROWS.indexOf(arrow);
    return [`${code}`, `${code + TWO_DIGITS}`, `-${code}`][digits.length - 1] + digits;
  });
}

export function writeTotals(totals: readonly (number | null)[]): string {
  const given = totals.flatMap((value, cell) => (value === null ? [] : [{ cell, value }]));
  return `/${writeNumbers(given, totals.length)}`;
}

export function writeWalls(walls: readonly number[], size: Size): string {
  const [across, down] = edgeCounts(size);
  const padded = Math.ceil(across / WALLS_A_DIGIT) * WALLS_A_DIGIT;
  const digits = Array<number>(Math.ceil((padded + down) / WALLS_A_DIGIT)).fill(0);
  for (const wall of walls) {
    const bit = wall < across ? wall : wall - across + padded;
    digits[Math.floor(bit / WALLS_A_DIGIT)] |= 16 >> (bit % WALLS_A_DIGIT);
  }
  return digits.map((digit) => digit.toString(32)).join('');
}
