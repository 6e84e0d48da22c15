import { PencilpressError } from '../../base/errors.ts';
import { ABOUT } from '../../genres/catalogue.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';

/** The pages cannot be made as asked. Whoever catches this knows what else to try. */
export class Misfit extends PencilpressError {
  constructor(problem: string) {
    super('option', problem);
  }
}

export function tooSmall({ genre, width, height }: Puzzle, leastType: number): Misfit {
  return new Misfit(
    `${ABOUT[genre].title} at ${width}x${height} does not fit with type of at least ${leastType} pt.`,
  );
}

/** A change of settings, with the words that follow "It fits". */
export type Way<Settings> = readonly [wording: string, change: Partial<Settings>];

/** Lays out with `settings`. If that is a misfit, its message names the first way of each group that does fit. */
export function withAdvice<Settings, Result>(
  layOut: (settings: Settings) => Result,
  settings: Settings,
  groups: readonly (readonly Way<Settings>[])[],
): Result {
  function fits([, change]: Way<Settings>): boolean {
    try {
      layOut({ ...settings, ...change });
      return true;
    } catch (error) {
      if (error instanceof Misfit) return false;
      throw error;
    }
  }
  try {
    return layOut(settings);
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    const ways = groups.flatMap((group) => group.find(fits)?.[0] ?? []);
    const advice =
      ways.length > 0
        ? `It fits ${ways.join(', or ')}.`
        : 'No other layout fits either: take smaller grids or fewer.';
    throw new Misfit(`${error.message} ${advice}`);
  }
}
