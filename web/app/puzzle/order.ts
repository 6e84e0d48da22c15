import type { Signal } from '@preact/signals';
import { DEFAULT_LEVEL, DEFAULT_SIDE, type Kind } from '../../../src/api/request.ts';
import { LEVELS, type Level } from '../../../src/base/levels.ts';
import type { About, OptionValue } from '../../../src/genres/about.ts';
import { GENERATED_SIDES } from '../../../src/genres/catalogue.ts';
import { levelsOffered, valuesOffered } from '../../../src/genres/lookup.ts';
import type { Size } from '../../../src/grid/grid.ts';
import { preference } from '../../ui/preference.ts';

export function sidesBetween(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

export const SIDES = sidesBetween(GENERATED_SIDES.least, GENERATED_SIDES.most);

/** What the form asks a generator for. */
interface Order {
  readonly genre: About['name'];
  readonly size: Size;
  readonly difficulty: Level;
  readonly options: Readonly<Record<string, OptionValue>>;
}

/** Every option of the genre: as chosen where that is on offer at this size, and otherwise its default. */
export function offeredOptions(about: About, size: Size, chosen: Order['options']): Order['options'] {
  return Object.fromEntries(
    about.options.map((option) => {
      const values = valuesOffered(option, size);
      return [option.name, values.includes(chosen[option.name]) ? chosen[option.name] : values[0]];
    }),
  );
}

/** The nearest order that is on offer. */
export function offered(about: About, { width, height, difficulty, options }: Omit<Kind, 'genre'>): Order {
  const size = { width, height };
  const levels = levelsOffered(about, size);
  return {
    genre: about.name,
    size,
    difficulty: levels.includes(difficulty) ? difficulty : levels[levels.length - 1],
    options: offeredOptions(about, size, options),
  };
}

function memoryOf({ name, options }: About): {
  width: Signal<number>;
  height: Signal<number>;
  level: Signal<Level>;
  options: [string, Signal<OptionValue>][];
} {
  return {
    width: preference(`${name}.width`, [DEFAULT_SIDE, ...SIDES]),
    height: preference(`${name}.height`, [DEFAULT_SIDE, ...SIDES]),
    level: preference(`${name}.level`, [DEFAULT_LEVEL, ...LEVELS]),
    options: options.map((option) => [option.name, preference(`${name}.${option.name}`, option.values)]),
  };
}

/** The last order for this genre, or the defaults. */
export function recallOrder(about: About): Order {
  const { width, height, level, options } = memoryOf(about);
  return offered(about, {
    width: width.peek(),
    height: height.peek(),
    difficulty: level.peek(),
    options: Object.fromEntries(options.map(([name, choice]) => [name, choice.peek()])),
  });
}

export function rememberOrder(about: About, order: Order): void {
  const { width, height, level, options } = memoryOf(about);
  width.value = order.size.width;
  height.value = order.size.height;
  level.value = order.difficulty;
  for (const [name, choice] of options) choice.value = order.options[name];
}
