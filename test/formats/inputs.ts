import { readFileSync } from 'node:fs';

/** Something that a user might paste, with its verdict or the cause of its refusal. */
interface Input {
  readonly name: string;
  readonly input: string;
  readonly genre?: string;
  readonly status?: string;
  readonly shaded?: string[];
  readonly refused?: string;
}

export const INPUTS: readonly Input[] = readFileSync(new URL('inputs.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
