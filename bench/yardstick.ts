import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { mean, run } from './measure.ts';

export function findRange(): string {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  const found = folders.map((folder) => join(folder, 'sgt-range')).find((path) => existsSync(path));
  if (!found) throw new Error('sgt-range was not found. On Debian: apt-get install sgt-puzzles');
  return found;
}

/** R(side): the mean CPU time, in milliseconds, of Simon Tatham's generator for one Kurodoko. */
export function yardstick(side: number, count: number): number {
  const { output } = run([
    findRange(),
    '--generate',
    String(count),
    '--time-generation',
    `${side}x${side}#1`,
  ]);
  return 1000 * mean([...output.matchAll(/: ([\d.]+)$/gm)].map(([, seconds]) => Number(seconds)));
}
