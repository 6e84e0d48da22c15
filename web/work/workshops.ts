import type { Engine } from './engine-worker.ts';
import type { Press } from './press-worker.ts';
import { Workshop } from './workshop.ts';

function engineShop(): Workshop<Engine> {
  return new Workshop(() => new Worker(new URL('./engine-worker.ts', import.meta.url), { type: 'module' }));
}

function pressShop(): Workshop<Press> {
  return new Workshop(() => new Worker(new URL('./press-worker.ts', import.meta.url), { type: 'module' }));
}

// Each kind of job has its own worker, started when first needed, so that a hint never waits for a puzzle.
export const making = engineShop();
export const judging = engineShop();
export const hinting = engineShop();
export const reading = engineShop();
export const previewing = pressShop();
export const printing = pressShop();
