import { quoted } from '../base/wording.ts';
import type { Size } from '../geometry/grid.ts';
import { type Line, refuse } from './refusal.ts';
import { edgeBlocks } from './rows.ts';

/** The lines of a pzprv3 file's board, read block by block. */
export class FileReader {
  /** 1 for `pzprv3.1`. */
  version = 0;
  /** What was assumed or left out, to tell the user. */
  readonly notes: string[] = [];
  private readonly lines: readonly Line[];
  private at = 0;

  constructor(lines: readonly Line[]) {
    this.lines = lines;
  }

  get next(): Line | undefined {
    return this.lines[this.at];
  }

  line(what: string): Line {
    return (
      this.lines[this.at++] ?? refuse(`The file is cut short: it lacks ${what}.`, this.lines.at(-1)?.number)
    );
  }

  number(what: string): number {
    const { text, number } = this.line(what);
    return /^\d+$/.test(text) ? Number(text) : refuse(`Expected ${what}, but found ${quoted(text)}.`, number);
  }

  /** Where entries differ in kind, `pattern` gives the one for each place in reading order. */
  block(what: string, { width, height }: Size, pattern: RegExp | ((place: number) => RegExp)): string[] {
    const patternAt = pattern instanceof RegExp ? (): RegExp => pattern : pattern;
    const items: string[] = [];
    for (let row = 1; row <= height && width > 0; row++) {
      const { text, number } = this.line(`row ${row} of the ${what}`);
      const found = text.split(/\s+/);
      if (found.length !== width)
        refuse(`Row ${row} of the ${what} has ${found.length} entries, not ${width}.`, number);
      const wrong = found.findIndex((item, at) => !patternAt(items.length + at).test(item));
      if (wrong >= 0) {
        refuse(
          `Entry ${wrong + 1} in row ${row} of the ${what}, ${quoted(found[wrong])}, cannot be read.`,
          number,
        );
      }
      items.push(...found);
    }
    return items;
  }

  edges(what: string, size: Size, pattern: RegExp): string[] {
    return edgeBlocks(size).flatMap((block) => this.block(what, block, pattern));
  }
}
