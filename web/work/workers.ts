import engineUrl from 'chunk-url:./engine-worker.ts';
import type { Engine } from './engine-worker.ts';
import type { Press } from './press-worker.ts';
import { JobWorker } from './job-worker.ts';

function engineWorker(): JobWorker<Engine> {
  return new JobWorker(() => new Worker(engineUrl, { type: 'module' }));
}

function pressWorker(): JobWorker<Press> {
  return new JobWorker(() => new Worker(new URL('./press-worker.ts', import.meta.url), { type: 'module' }));
}

// Each kind of job has its own worker, started when first needed, so that a hint never waits for a puzzle.
export const making = engineWorker();
export const judging = engineWorker();
export const hinting = engineWorker();
export const reading = engineWorker();
export const previewing = pressWorker();
export const sampling = pressWorker();
export const printing = pressWorker();
/** For quick work, which must not stop a job of the Print page. */
export const jobbing = pressWorker();
