import type { Deducer } from '../deduce/deducer.ts';

/** A puzzle and its answer in the making. The deducer's rules and answer follow every change. */
export interface Draft {
  readonly deducer: Deducer;

  /**
   * Tries one small random change that keeps the answer valid, and returns false if it made none.
   * `open` lists the variables where a change would matter most; it is empty if any place will do.
   */
  change(open: readonly number[]): boolean;

  /** Takes the last change back. */
  revert(): void;

  /** What the draft's looks cost, on the scale of one for each open variable. */
  price(): number;

  /** Whether it looks good enough to print. */
  isPresentable(): boolean;
}
