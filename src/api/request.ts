import { LEVELS, type Level } from '../base/levels.ts';
import { listed, quoted, quotedUnlessNumber, suggestion } from '../base/wording.ts';
import type { Kind } from '../generate/blueprint.ts';
import { levelsOffered, type Offer, type Options } from '../generate/offer.ts';
import { ABOUT } from '../genres/catalogue.ts';
import type { About } from '../genres/genre.ts';
import { findGenre } from '../genres/lookup.ts';
import type { Bitmap } from '../geometry/bitmap.ts';
import type { Size } from '../geometry/grid.ts';
import { checkOptions, checkPicture, type GivenOptions, refuse, type Titled } from './request-options.ts';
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
  readonly options?: GivenOptions;
  /** A picture of your own, for a genre with an option that takes one. Its puzzles have no reprint code. */
  readonly picture?: Bitmap;
  /**
   * The generator's version. Without it, a seed of your own gets the oldest that offers the request, so that it
   * always gives the same puzzles, and no seed gets the newest.
   */
  readonly generator?: number;
}

export const DEFAULT_SIDE = 10;
export const DEFAULT_LEVEL: Level = 'medium';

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

function checkLevel(offer: Titled, size: Size, level: Level, options: Options): void {
  if (!LEVELS.includes(level)) {
    refuse(`There is no level ${quoted(level)}. Choose ${listed(LEVELS, 'or')}.${suggestion(level, LEVELS)}`);
  }
  const offered = levelsOffered(offer, size, options);
  if (offered.includes(level)) return;
  const cells = offer.fewestCells[level];
  const plain = Math.ceil(Math.sqrt(cells));
  let side = plain;
  while (
    side < offer.sides.most &&
    !levelsOffered(offer, { width: side, height: side }, options).includes(level)
  )
    side++;
  const isByArea = side === plain && size.width * size.height < cells;
  refuse(
    `${offer.title} at ${size.width}x${size.height} is offered as ${listed(offered, 'or')}. ` +
      `For ${level}, take a grid of at least ${isByArea ? `${cells} cells, such as ` : ''}${side}x${side}.`,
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
  const options = checkOptions(titled, size, request.options, request.picture !== undefined);
  checkLevel(titled, size, difficulty, options);
  const picture = request.picture !== undefined && { picture: checkPicture(request.picture) };
  return { genre: about.name, ...size, difficulty, options, ...picture, version: offer.version };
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
