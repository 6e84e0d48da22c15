import type { Task } from '../base/control.ts';
import type { Deducer } from '../deduce/deducer.ts';
import type { Model } from '../deduce/model.ts';
import type { Clue } from '../grid/puzzle.ts';
import type { Views } from '../rules/sight/views.ts';
import { isFullSize, stickingPointsFor } from './demands.ts';
import type { Draft } from './draft.ts';
import { harden } from './harden.ts';
import type { Order } from './order.ts';
import { repair } from './repair.ts';
import { SightClues } from './sight-clues.ts';
import { X } from './x.ts';

/** An answer for a genre whose numbers count the cells in sight. */
export interface Shading {
  readonly answer: Int8Array;
  /** Tries a small change at or near a cell that keeps the answer valid. Returns false if it made none. */
  disturb(cell: number): boolean;
  revert(): void;
}

/** Changes the answer, with every possible clue on show. */
class ShadingDraft implements Draft {
  readonly deducer: Deducer;
  private readonly order: Order;
  private readonly shading: Shading;
  private readonly clues: SightClues;

  constructor(order: Order, shading: Shading, clues: SightClues) {
    this.deducer = clues.deducer;
    this.order = order;
    this.shading = shading;
    this.clues = clues;
  }

  change(open: readonly number[]): boolean {
    const { random } = this.order;
    const cell = random.pick(open);
    if (!this.shading.disturb(random.chance(30) ? this.clues.partner(cell) : cell)) return false;
    this.clues.offerAll();
    return true;
  }

  revert(): void {
    this.shading.revert();
    this.clues.offerAll();
  }

  price(): number {
    return 0;
  }

  isPresentable(): boolean {
    return true;
  }
}

/** Moves or drops one clue at a time. */
class ClueDraft implements Draft {
  readonly deducer: Deducer;
  private readonly order: Order;
  private readonly clues: SightClues;
  private before: readonly number[] = [];

  sh: Shading;
  did = false;
  constructor(order: Order, clues: SightClues, sh: Shading) {
    this.sh = sh;
    this.deducer = clues.deducer;
    this.order = order;
    this.clues = clues;
  }

  change(): boolean {
    const { random, grid } = this.order;
    const { shown, offered } = this.clues;
    this.did = random.chance(X.ans ?? 80);
    if (this.did) {
      if (!this.sh.disturb(random.below(grid.cellCount))) return false;
      this.before = shown;
      this.clues.offerAll();
      if (shown.some((c) => !this.clues.offered.includes(c))) {
        this.revert();
        return false;
      }
      this.clues.show(shown);
      return true;
    }
    const dropped = random.pick(shown);
    const near = offered.filter(
      (cell) => grid.distance(cell, dropped) <= (X.near ?? 3) && !shown.includes(cell),
    );
    const changed = shown.filter((cell) => cell !== dropped);
    if (near.length > 0 && random.chance(X.swap ?? 85)) changed.push(random.pick(near));
    if (changed.length === 0) return false;
    this.before = shown;
    this.clues.show(changed);
    return true;
  }

  revert(): void {
    if (this.did) {
      this.sh.revert();
      this.clues.offerAll();
    }
    this.clues.show(this.before);
  }

  price(): number {
    return 0;
  }

  isPresentable(): boolean {
    return true;
  }
}

/** Chooses numbers for a shading, changing it if need be, so that the level needs every one of them. */
export function* chooseNumbers(
  order: Order,
  shading: Shading,
  modelOf: (views: Views) => Model,
  mostPercent: number,
): Task<Clue[] | null> {
  const { grid } = order;
  const clues = new SightClues(order, shading.answer, modelOf);
  clues.offerAll();
  if (
    !(yield* repair(new ShadingDraft(order, shading, clues), order, 'easy', {
      patience: X.sp ?? 300,
      slack: X.ss ?? 4,
    }))
  )
    return null;
  yield* clues.thinOut();
  if (stickingPointsFor(order) > 0) {
    const thinned = clues.shown;
    if (!(yield* harden(new ClueDraft(order, clues, shading), order, X.hp ?? 300))) return null;
    // Dropping a clue never takes a sticking point away.
    if (clues.shown !== thinned) yield* clues.thinOut();
  }
  const printed = clues.printed();
  return isFullSize(grid) && 100 * printed.length > mostPercent * grid.cellCount ? null : printed;
}
