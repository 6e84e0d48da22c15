import { PencilpressError } from '../base/errors.ts';
import { LEVELS, type Level } from '../base/levels.ts';
import { listed, quoted, quotedUnlessNumber, suggestion } from '../base/wording.ts';
import type { Kind } from '../generate/blueprint.ts';
import {
  type GenreOption,
  levelsOffered,
  type Offer,
  type OptionValue,
  valuesOffered,
} from '../generate/offer.ts';
import { ABOUT } from '../genres/catalogue.ts';
import type { About } from '../genres/genre.ts';
import { findGenre } from '../genres/lookup.ts';
import type { Size } from '../geometry/grid.ts';
import { generatorIn, seedOf } from './seed.ts';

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
  /**
   * The generator's version. Without it, a seed of your own gets the oldest that offers the request, so that it
   * always gives the same puzzles, and no seed gets the newest.
   */
  readonly generator?: number;
}

/** A generator, with its genre's name for messages. */
type Titled = Offer & Pick<About, 'title'>;

export const DEFAULT_SIDE = 10;
export const DEFAULT_LEVEL: Level = 'medium';

function refuse(message: string): never {
  throw new PencilpressError('option', message);
}

function checkSize({ sides }: Offer, size: number | Size): Size {
  const { width, height } = typeof size === 'object' && size !== null ? size : { width: size, height: size };
  const { least, most } = sides;
  for (const side of [width, height]) {
    if (!Number.isInteger(side) || side < least || side > most) {
      refuse(
        `Width and height must be whole numbers from ${least} to ${most}, not ${quotedUnlessNumber(side)}.`,
      );
    }
  }
  return { width, height };
}

function checkLevel(offer: Titled, size: Size, level: Level): void {
  if (!LEVELS.includes(level)) {
    refuse(`There is no level ${quoted(level)}. Choose ${listed(LEVELS, 'or')}.${suggestion(level, LEVELS)}`);
  }
  const offered = levelsOffered(offer, size);
  if (offered.includes(level)) return;
  const cells = offer.fewestCells[level];
  const side = Math.ceil(Math.sqrt(cells));
  refuse(
    `${offer.title} at ${size.width}x${size.height} is offered as ${listed(offered, 'or')}. ` +
      `For ${level}, take a grid of at least ${cells} cells, such as ${side}x${side}.`,
  );
}

function checkValue(offer: Titled, size: Size, option: GenreOption, value: OptionValue): void {
  const subject = `${offer.title}'s option ${option.name}`;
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

function checkOptions(offer: Titled, size: Size, given: GenerateRequest['options']): Kind['options'] {
  if (given !== undefined && typeof given !== 'object') {
    refuse(`The options must be an object of names and values, not ${quoted(given)}.`);
  }
  const names = offer.options.map((option) => option.name);
  for (const [name, value] of Object.entries(given ?? {})) {
    if (value === undefined || names.includes(name)) continue;
    const known = names.length > 0 ? ` It has ${listed(names, 'and')}.` : '';
    refuse(`${offer.title} has no option ${quoted(name)}.${known}`);
  }
  return Object.fromEntries(
    offer.options.map((option) => {
      const value = given?.[option.name] ?? option.values[0];
      checkValue(offer, size, option, value);
      return [option.name, value];
    }),
  );
}

/** The generators that may serve a request, the one to prefer first. */
function candidates({ offers, title }: About, { generator, seed }: GenerateRequest): readonly Offer[] {
  if (generator !== undefined) {
    const named = offers.filter(({ version }) => version === generator);
    if (named.length > 0) return named;
    const versions = listed(
      offers.map(({ version }) => version),
      'and',
    );
    refuse(
      `${title} has no generator ${quotedUnlessNumber(generator)}. This release has generator ${versions}.`,
    );
  }
  const newest = seed === undefined ? Infinity : generatorIn(seedOf({ seed }));
  return newest === undefined ? offers : offers.filter(({ version }) => version <= newest).reverse();
}

function kindFrom(about: About, offer: Offer, request: GenerateRequest): Kind {
  const titled = { ...offer, title: about.title };
  const size = checkSize(offer, request.size ?? DEFAULT_SIDE);
  const difficulty = request.difficulty ?? DEFAULT_LEVEL;
  checkLevel(titled, size, difficulty);
  const options = checkOptions(titled, size, request.options);
  return { genre: about.name, ...size, difficulty, options, version: offer.version };
}

/** Like `kindOf`, for a genre that has been found. If no generator will do, the newest of them says why. */
export function kindFor(about: About, request: GenerateRequest): Kind {
  const refusals: unknown[] = [];
  for (const offer of candidates(about, request)) {
    try {
      return kindFrom(about, offer, request);
    } catch (error) {
      refusals[offer.version] = error;
    }
  }
  throw refusals.at(-1);
}

/** Chooses the generator, fills in the defaults, and refuses what is not on offer. */
export function kindOf(request: GenerateRequest): Kind {
  if (typeof request !== 'object' || request === null) {
    refuse("A request is an object, such as { genre: 'GENRE' }, with a name from GENRES.");
  }
  return kindFor(findGenre(request.genre).about, request);
}

export function offerOf({ genre, version }: Kind): Offer {
  return candidates(ABOUT[genre], { genre, generator: version })[0];
}

/** The version of a newer generator, if only the user's own seed kept a request from it. */
export function newerGenerator(about: About, request: GenerateRequest): number | undefined {
  const { generator, seed } = request;
  if (generator !== undefined || seed === undefined || generatorIn(seed) !== undefined) return undefined;
  const { version } = kindFor(about, { ...request, seed: undefined });
  return version > kindFor(about, request).version ? version : undefined;
}
