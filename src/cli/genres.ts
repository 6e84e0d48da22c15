import { LEVELS } from '../base/levels.ts';
import { listed } from '../base/wording.ts';
import { jsonLine } from '../formats/safe-text.ts';
import type { About } from '../genres/genre.ts';
import { type GenreOption, limitOf } from '../generate/offer.ts';
import { type Facts, factsOf, GENRES } from '../genres/catalogue.ts';
import { paragraph } from './layout.ts';
import { flagOf } from './options.ts';
import { print } from './terminal.ts';

function sizes({ fewestCells, sides: { least, most } }: Facts): string {
  const limits = LEVELS.filter((level) => fewestCells[level] > least * least).map(
    (level) => `${level} from ${fewestCells[level]} cells`,
  );
  return [`any width and height from ${least} to ${most}`, ...limits].join('; ');
}

function usage(option: GenreOption): string {
  const { name, description, values, takesPicture } = option;
  const limit = limitOf(option);
  const [usual, ...others] = values.map(String);
  const choices = typeof values[0] === 'boolean' ? '' : ` ${listed([`${usual} (default)`, ...others], 'or')}`;
  return `${flagOf(name)}${choices}: ${description}${takesPicture ? ', or a PNG or SVG file' : ''}${limit && ` (${limit})`}`;
}

function describe(about: Facts): string {
  const variants = about.variants.map(
    ({ name, rule, otherwise }) => `${name}: ${rule}${otherwise ? ` Without it: ${otherwise}` : ''}`,
  );
  const sections: [heading: string, items: readonly string[]][] = [
    ['Rules', about.rules],
    ['Variant', variants],
    ['Also called', about.otherNames.length > 0 ? [about.otherNames.join(', ')] : []],
    ['Levels', [LEVELS.join(', ')]],
    ['Sizes', [sizes(about)]],
    ['Generators', [about.generators.join(', ')]],
    ['Options', about.options.map(usage)],
  ];
  const lines = sections.flatMap(([heading, items]) =>
    items.map((item, at) => paragraph(item, `  ${at === 0 ? heading : ''}`.padEnd(15))),
  );
  return [`${about.title} (${about.name}): ${about.summary}`, ...lines].join('\n');
}

export async function listGenres(only: About | undefined, format: 'text' | 'json'): Promise<void> {
  const genres = (only ? [only] : GENRES).map(factsOf);
  await print(`${format === 'json' ? genres.map(jsonLine).join('\n') : genres.map(describe).join('\n\n')}\n`);
}
