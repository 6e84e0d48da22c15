import { localMaker, type Maker } from '../api/make.ts';
import type { GeneratedPuzzle } from '../api/results.ts';
import { packagePath } from './package-root.ts';
import { Scheduler } from './scheduler.ts';

/** Lends `use` a maker that works on up to `jobs` threads, and stops them afterwards. Small jobs start none. */
export async function withMaker<Result>(
  jobs: number,
  use: (maker: Maker) => Promise<Result>,
): Promise<Result> {
  const local = localMaker();
  let finished = false;
  const scheduler = new Scheduler<string, GeneratedPuzzle>(jobs, {
    script: packagePath('dist/bin/make-worker.js'),
    here: (code, { signal, onProgress }) =>
      local.make(code, {
        signal,
        onProgress(fraction) {
          if (finished) throw new Error('No one is waiting for this puzzle.');
          onProgress?.(fraction);
        },
      }),
  });
  try {
    return await use({ parallel: scheduler.parallel, make: (code, control) => scheduler.run(code, control) });
  } finally {
    finished = true;
    scheduler.close();
  }
}
