import { type Remote, wrap } from 'comlink';
import { NOT_LOADED } from './chunks.ts';

/** A worker that does one job at a time. Its calls are synchronous, so stopping a job ends the worker. */
export class JobWorker<Api> {
  private readonly spawn: () => Worker;
  private running?: { readonly worker: Worker; readonly api: Remote<Api> };
  private abandon?: (reason: unknown) => void;

  constructor(spawn: () => Worker) {
    this.spawn = spawn;
  }

  /** Stops the job before it, if that is still running. A stopped job rejects with an `AbortError`. */
  async run<Pending extends Promise<unknown>>(
    job: (api: Remote<Api>) => Pending,
    signal?: AbortSignal,
  ): Promise<Awaited<Pending>> {
    signal?.throwIfAborted();
    this.stop();
    const { api } = (this.running ??= this.start());
    const { promise: stopped, reject } = Promise.withResolvers<never>();
    const stopThis = (): void => {
      if (this.abandon === reject) this.stop();
    };
    this.abandon = reject;
    signal?.addEventListener('abort', stopThis);
    try {
      return await Promise.race([job(api), stopped]);
    } finally {
      signal?.removeEventListener('abort', stopThis);
      if (this.abandon === reject) this.abandon = undefined;
    }
  }

  stop(): void {
    if (this.abandon) this.terminate(new DOMException('Cancelled.', 'AbortError'));
  }

  private start(): { worker: Worker; api: Remote<Api> } {
    const worker = this.spawn();
    worker.addEventListener(
      'error',
      () => this.running?.worker === worker && this.terminate(new Error(NOT_LOADED)),
    );
    return { worker, api: wrap<Api>(worker) };
  }

  private terminate(reason: unknown): void {
    this.running?.worker.terminate();
    this.abandon?.(reason);
    this.running = undefined;
    this.abandon = undefined;
  }
}
