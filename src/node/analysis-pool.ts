import { Turn } from '../api/turn.ts';
import { type Analysis, analyse, type Question, type Results } from './analysis.ts';
import { packagePath } from './package-root.ts';
import { Scheduler, TOO_LONG } from './scheduler.ts';

/** A search cannot pause. After this many seconds it is begun again on a thread that no other depends on. */
const PATIENCE = { shared: 0.25, alone: 2 };

/** Answers questions about puzzles on up to `jobs` threads. The caller closes it. */
export function analysisPool<Asked extends Question>(
  jobs: number,
): Scheduler<Analysis<Asked>, Results[Asked]> {
  const turn = new Turn();
  return new Scheduler<Analysis<Asked>, Results[Asked]>(jobs, {
    script: packagePath('dist/bin/analysis-worker.js'),
    async here(analysis, _control, shared) {
      if (turn.isOver()) await turn.next();
      const patience = shared ? PATIENCE.shared : PATIENCE.alone;
      if (jobs === 1 || analysis.timeout <= patience) return analyse(analysis);
      const began = Date.now();
      const result = analyse({ ...analysis, timeout: patience });
      // A result that ran out of time may lack a part without saying so.
      return Date.now() - began < 1000 * patience ? result : TOO_LONG;
    },
  });
}
