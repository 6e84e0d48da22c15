import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/node/package-root.ts';

const EXECUTABLE = packagePath('dist/bin/pencilpress.js');

interface RunOptions {
  readonly input?: string | Uint8Array;
  readonly cwd?: string;
  /** Options for Node itself. */
  readonly node?: readonly string[];
}

/** Runs the built command line to its end. A string of arguments is split at its spaces. */
export function run(args: string | readonly string[], { input = '', cwd, node = [] }: RunOptions = {}) {
  const words = typeof args === 'string' ? args.split(' ') : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, EXECUTABLE, ...words], {
    input,
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** Starts it with its pipes open. It is killed, if need be, when the test ends. */
export function start(args: string, cwd?: string) {
  const child = spawn(process.execPath, [EXECUTABLE, ...args.split(' ')], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, stderr }));
  return { child, ended };
}

export function objects(jsonLines: string) {
  return jsonLines
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export const UNIQUE = 'https://puzz.link/p?kurodoko/5/4/g6j5n4h7g';
export const UNIQUE_ANSWER = ['#...#', '..#..', '#....', '....#'];
export const MULTIPLE = 'https://puzz.link/p?kurodoko/5/4/g6j5n4j';
export const NONE = 'https://puzz.link/p?kurodoko/5/4/g6j5i.j4h7g';
export const BROKEN = 'https://puzz.link/p?cave/5/4/4l5!h5i7j';
/** An empty 100x100 Yajilin: the cells that all its answers share take far longer than any test may. */
export const ENDLESS = `https://puzz.link/p?yajilin/100/100/${'z'.repeat(384)}p`;
