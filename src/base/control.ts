/** Lets a caller watch and stop a long job. */
export interface Control {
  /** Once aborted, the job throws the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called with an estimate that rises from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
}

/** A long job that can pause: it yields its progress, from 0 to 1, every few milliseconds. */
export type Task<Result> = Generator<number, Result, void>;
