/** In quotes, as a shell needs it. */
export const EXAMPLE_LINK = "'https://puzz.link/p?kurodoko/5/4/g6j5n4h7g'";

/** A section for the end of a command's help. Each example is a command line and what it does. */
export function examples(...pairs: (readonly [command: string, purpose: string])[]): string {
  return ['\nExamples:', ...pairs.map(([command, purpose]) => `  # ${purpose}\n  ${command}\n`)]
    .join('\n')
    .trimEnd();
}
