import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { GenerateRequest } from '../../src/api/request.ts';
import type { Engine } from './engine-worker.ts';
import { making } from './workers.ts';

type Made = Awaited<ReturnType<Engine['make']>>;

/** How far the puzzle in the making has come. */
export const progress = signal(0);

/** Puzzles made ahead or still in the making, by their request. */
const ahead = new Map<string, Promise<Made>>();
/** How many puzzles the user is waiting for. */
let awaited = 0;

function order(request: GenerateRequest): Promise<Made> {
  progress.value = 0;
  return making.run((engine) =>
    engine.make(
      request,
      proxy((fraction) => void (progress.value = fraction)),
    ),
  );
}

/** Starts on a puzzle that may be asked for next, unless that would stop one that has been asked for. */
export function makeAhead(request: GenerateRequest): void {
  const key = JSON.stringify(request);
  if (awaited > 0 || ahead.has(key)) return;
  const made = order(request);
  ahead.set(key, made);
  made.catch(() => ahead.get(key) === made && ahead.delete(key));
}

export async function takePuzzle(request: GenerateRequest, signal: AbortSignal): Promise<Made> {
  const key = JSON.stringify(request);
  const made = ahead.get(key) ?? order(request);
  ahead.delete(key);
  const stop = (): void => making.stop();
  signal.addEventListener('abort', stop);
  awaited++;
  try {
    return await made;
  } finally {
    awaited--;
    signal.removeEventListener('abort', stop);
  }
}
