// Times one kind of job on the built library, in a process of its own as a batch would be, and prints JSON.
import type * as Library from '../src/index.ts';

export interface Job {
  readonly task: 'generate' | 'hint';
  readonly genre: string;
  readonly size: number;
  readonly difficulty: Library.Level;
  /** At least so many puzzles, and more until so many milliseconds are spent. */
  readonly count: number;
  readonly milliseconds: number;
}

const WARM_UP_MS = 1500;

const { generate, hint }: typeof Library = await import(
  new URL('../dist/lib/index.js', import.meta.url).href
);
const job: Job = JSON.parse(process.argv[2]);
const { genre, difficulty } = job;

function cpuOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function timePuzzles(): { times: number[]; slowest: number } {
  const time = (seed: string, size = job.size): number =>
    cpuOf(() => generate({ genre, difficulty, size, seed }));
  for (let spent = 0, turn = 0; spent < WARM_UP_MS; turn++)
    spent += time(`warm ${turn}`, Math.min(job.size, 12));
  const times: number[] = [];
  for (
    let spent = 0;
    times.length < job.count || spent < job.milliseconds;
    spent += times[times.length - 1]
  ) {
    times.push(time(String(times.length)));
  }
  if (job.size > 10) return { times, slowest: Math.max(...times) };
  // The slowest seeds are timed again, so that a pause of the runtime is not blamed on them.
  let slowest = 0;
  for (const seed of [...times.keys()].sort((a, b) => times[b] - times[a])) {
    if (times[seed] > slowest) slowest = Math.max(slowest, Math.min(times[seed], time(String(seed))));
  }
  return { times, slowest };
}

function timeHints(): { times: number[]; slowest: number } {
  const times: number[] = [];
  // The first puzzle only warms up.
  for (let seed = -1; seed < job.count; seed++) {
    const { puzzle } = generate({ genre, difficulty, size: job.size, seed: String(seed) });
    const marks = {
      shaded: [] as number[],
      unshaded: [] as number[],
      lines: [] as number[],
      crosses: [] as number[],
    };
    for (let done = false; !done; ) {
      const spent = cpuOf(() => {
        const next = hint(puzzle, marks);
        done = next.status !== 'step';
        if (next.status !== 'step') return;
        for (const kind of ['shaded', 'unshaded', 'lines', 'crosses'] as const)
          marks[kind].push(...next.step.marks[kind]);
      });
      for (const list of Object.values(marks)) list.sort((a, b) => a - b);
      if (seed >= 0) times.push(spent);
    }
  }
  return { times, slowest: Math.max(...times) };
}

console.log(JSON.stringify(job.task === 'generate' ? timePuzzles() : timeHints()));
