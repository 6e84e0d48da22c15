import { PencilpressError } from '../base/errors.ts';
import { LEVELS, type Level } from '../base/levels.ts';
import { listed, quoted, quotedUnlessNumber, suggestion } from '../base/wording.ts';
import type { Blueprint } from '../generate/blueprint.ts';
import type { About, GenreOption, OptionValue } from '../genres/about.ts';
import { GENERATED_SIDES } from '../genres/catalogue.ts';
import { findGenre, levelsOffered, valuesOffered } from '../genres/lookup.ts';
import type { Size } from '../grid/grid.ts';

export interface GenerateRequest {
  /** A genre's name or one of its other names. */
  readonly genre: string;
  /** A number gives a square. The default is 10. */
  readonly size?: number | Size;
  /** The default is `medium`. */
  readonly difficulty?: Level;
  /** Any text. Without it, one is drawn at random. */
  readonly seed?: string;
  /** The genre's own options, by name. */
  readonly options?: Readonly<Record<string, OptionValue | undefined>>;
}

/** What all puzzles of a batch have in common. */
export type Kind = Omit<Blueprint, 'version' | 'key'>;

export const DEFAULT_SIDE = 10;
export const DEFAULT_LEVEL: Level = 'medium';

function refuse(message: string): never {
  throw new PencilpressError('option', message);
}

function checkSize(size: number | Size): Size {
  const { width, height } = typeof size === 'object' && size !== null ? size : { width: size, height: size };
  const { least, most } = GENERATED_SIDES;
  for (const side of [width, height]) {
    if (!Number.isInteger(side) || side < least || side > most) {
      refuse(
        `Width and height must be whole numbers from ${least} to ${most}, not ${quotedUnlessNumber(side)}.`,
      );
    }
  }
  return { width, height };
}

function checkLevel(about: About, size: Size, level: Level): void {
  if (!LEVELS.includes(level)) {
    refuse(`There is no level ${quoted(level)}. Choose ${listed(LEVELS, 'or')}.${suggestion(level, LEVELS)}`);
  }
  const offered = levelsOffered(about, size);
  if (offered.includes(level)) return;
  const cells = about.fewestCells[level];
  const side = Math.ceil(Math.sqrt(cells));
  refuse(
    `${about.title} at ${size.width}x${size.height} is offered as ${listed(offered, 'or')}. ` +
      `For ${level}, take a grid of at least ${cells} cells, such as ${side}x${side}.`,
  );
}

function checkValue(about: About, size: Size, option: GenreOption, value: OptionValue): void {
  const subject = `${about.title}'s option ${option.name}`;
  if (!option.values.includes(value)) {
    const values = option.values.map(String);
    refuse(`${subject} is ${listed(values, 'or')}, not ${quoted(value)}.${suggestion(value, values)}`);
  }
  if (valuesOffered(option, size).includes(value)) return;
  const side = Math.floor(Math.sqrt(option.mostCells ?? 0));
  refuse(
    `${subject} is offered on grids of up to ${option.mostCells} cells, such as ${side}x${side}, ` +
      `and ${size.width}x${size.height} has ${size.width * size.height}.`,
  );
}

function checkOptions(about: About, size: Size, given: GenerateRequest['options']): Kind['options'] {
  if (given !== undefined && typeof given !== 'object') {
    refuse(`The options must be an object of names and values, not ${quoted(given)}.`);
  }
  const names = about.options.map((option) => option.name);
  for (const [name, value] of Object.entries(given ?? {})) {
    if (value === undefined || names.includes(name)) continue;
    const offer = names.length > 0 ? ` It has ${listed(names, 'and')}.` : '';
    refuse(`${about.title} has no option ${quoted(name)}.${offer}`);
  }
  return Object.fromEntries(
    about.options.map((option) => {
      const value = given?.[option.name] ?? option.values[0];
      checkValue(about, size, option, value);
      return [option.name, value];
    }),
  );
}

/** Fills in the defaults, and refuses what is not on offer. */
export function kindOf(request: GenerateRequest): Kind {
  if (typeof request !== 'object' || request === null) {
    refuse("A request is an object, such as { genre: 'kurodoko' }.");
  }
  const { about } = findGenre(request.genre);
  const size = checkSize(request.size ?? DEFAULT_SIDE);
  const difficulty = request.difficulty ?? DEFAULT_LEVEL;
  checkLevel(about, size, difficulty);
  return { genre: about.name, ...size, difficulty, options: checkOptions(about, size, request.options) };
}
