import { writeLink } from '../formats/link.ts';
import { GENRES } from '../genres/catalogue.ts';

/** Names to use in examples. */
export const [A_GENRE, ANOTHER_GENRE] = GENRES.map(({ name }) => name);

/** In quotes, as a shell needs it. */
export const EXAMPLE_LINK = `'${writeLink(GENRES[0].example.puzzle)}'`;

/** A section for the end of a command's help. Each example is a command line and what it does. */
export function examples(...pairs: (readonly [command: string, purpose: string])[]): string {
  return ['\nExamples:', ...pairs.map(([command, purpose]) => `  # ${purpose}\n  ${command}\n`)]
    .join('\n')
    .trimEnd();
}
