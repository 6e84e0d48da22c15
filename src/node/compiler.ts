import { setFlagsFromString } from 'node:v8';

/**
 * Each thread optimises the engine anew, which takes Node 20 over a second of another core's time. With less inlining
 * and a later start it takes half of that, for code that is about as fast. Later versions have other flags and tiers.
 */
export function tuneCompiler(): void {
  if (!process.versions.v8.startsWith('11.')) return;
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150 --interrupt-budget=250000');
}
