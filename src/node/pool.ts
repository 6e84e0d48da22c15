import { localMaker, type Maker, type GeneratedPuzzle } from '../api/make.ts';
import { packagePath } from './package-root.ts';
import { Scheduler } from './scheduler.ts';
import type { Blueprint } from '../generate/blueprint.ts';

/** Lends `use` a maker that works on up to `jobs` threads, and stops them afterwards. Small jobs start none. */
export async function withMaker<Result>(
  jobs: number,
  use: (maker: Maker) => Promise<Result>,
): Promise<Result> {
  const local = localMaker();
  let finished = false;
  const scheduler = new Scheduler<Blueprint, GeneratedPuzzle>(jobs, {
    script: packagePath('dist/bin/make-worker.js'),
    here: (blueprint, { signal, onProgress }) =>
      local.make(blueprint, {
        signal,
        onProgress(fraction) {
          if (finished) throw new Error('No one is waiting for this puzzle.');
          onProgress?.(fraction);
        },
      }),
  });
  try {
    return await use({
      parallel: scheduler.parallel,
      make: (blueprint, control) => scheduler.run(blueprint, control),
    });
  } finally {
    finished = true;
    scheduler.close();
  }
}
