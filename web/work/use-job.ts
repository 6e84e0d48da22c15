import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../ui/note.tsx';

export interface Job {
  readonly isRunning: boolean;
  readonly wasCancelled: boolean;
  /** Why the last run failed. A cancelled run has not failed. */
  readonly problem: string;
  readonly start: (work: (signal: AbortSignal) => Promise<void>) => void;
  readonly cancel: () => void;
  /** Forgets the problem, once what it spoke of has changed. */
  readonly dismiss: () => void;
}

const IDLE = { isRunning: false, wasCancelled: false, problem: '' };

/** Work that a component starts. Starting again cancels the run before, and so does leaving the page. */
export function useJob(): Job {
  const [state, setState] = useState(IDLE);
  const controls = useMemo((): Pick<Job, 'start' | 'cancel' | 'dismiss'> => {
    let run = new AbortController();
    return {
      start(work: (signal: AbortSignal) => Promise<void>): void {
        run.abort();
        run = new AbortController();
        const { signal } = run;
        const end = (problem: string): void => {
          if (!signal.aborted) setState({ ...IDLE, problem });
        };
        setState({ ...IDLE, isRunning: true });
        work(signal).then(
          () => end(''),
          (error) => end(error?.name === 'AbortError' ? '' : messageOf(error)),
        );
      },
      cancel(): void {
        run.abort();
        setState({ ...IDLE, wasCancelled: true });
      },
      dismiss(): void {
        setState((now) => (now.problem ? IDLE : now));
      },
    };
  }, []);
  // At once, or a run that ends just then would act on the next page.
  useLayoutEffect(() => controls.cancel, []);
  return { ...state, ...controls };
}

/** Lets typing settle before work begins. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(() => (signal.aborted ? reject(signal.reason) : resolve()), milliseconds);
  });
}
