// Two cells, the wings, of which one must hold a digit. No cell that sees both can hold it.
import type { Store } from '../../../engine/store.ts';
import { membersOf, sizeOf } from './layout.ts';
import { Pattern } from './pattern.ts';

/** A detail holds the two wings, each of which has two digits left. */
export abstract class Wing extends Pattern {
  wingsIn(detail: number): number[] {
    const { cellCount } = this.layout.grid;
    return [Math.floor(detail / cellCount), detail % cellCount];
  }

  protected withTwoDigits(store: Store, cells: Iterable<number>): number[] {
    return [...cells].filter((cell) => sizeOf(this.layout.candidates(store, cell)) === 2);
  }

  /** The cells, and those that they see. */
  protected widened(cells: readonly number[]): Set<number> {
    return new Set([...cells, ...cells.flatMap((cell) => this.layout.peers[cell])]);
  }

  protected strike(store: Store, first: number, second: number, digits: number, site: number): void {
    const [digit] = membersOf(digits);
    this.strikeAround(store, [first, second], digit, site, first * this.layout.grid.cellCount + second);
  }
}

/** A cell with two digits sees two wings. Each has one of those, and both the same third. A site is that cell. */
export class YWing extends Wing {
  explain(store: Store, pivot: number, detail: number, _literal: number, reason: number[]): void {
    this.layout.addExclusions(store, [pivot, ...this.wingsIn(detail)], ~0, reason);
  }

  protected examine(store: Store, changed: readonly number[]): void {
    const { layout } = this;
    for (const pivot of this.withTwoDigits(store, this.widened(this.withTwoDigits(store, changed)))) {
      const own = layout.candidates(store, pivot);
      const wings = this.withTwoDigits(store, layout.peers[pivot]);
      for (const first of wings) {
        const digits = layout.candidates(store, first);
        if (sizeOf(digits & own) !== 1) continue;
        for (const second of wings)
          if (first < second && layout.candidates(store, second) === (digits ^ own))
            this.strike(store, first, second, digits & ~own, pivot);
      }
    }
  }
}

/**
 * Two wings have the same two digits, and between them touch every place of one of those in a region. A site is that
 * digit's variable in the region's first cell.
 */
export class WWing extends Wing {
  explain(store: Store, site: number, detail: number, _literal: number, reason: number[]): void {
    const { layout } = this;
    layout.addExclusions(store, this.wingsIn(detail), ~0, reason);
    layout.addExclusions(store, layout.mates(layout.cellOf(site)), 1 << layout.digitOf(site), reason);
  }

  protected examine(store: Store, changed: readonly number[]): void {
    const { layout } = this;
    for (const region of layout.regionsAt([
      ...changed,
      ...this.widened(this.withTwoDigits(store, changed)),
    ])) {
      const undecided = layout.undecided(store, region);
      if (undecided === 0) continue;
      const cells = layout.regions[region];
      const wings = this.withTwoDigits(store, this.widened(cells)).filter((cell) => !cells.includes(cell));
      for (const first of wings) {
        const digits = layout.candidates(store, first);
        for (const second of wings) {
          if (second <= first || layout.candidates(store, second) !== digits) continue;
          const isSeen = (cell: number): boolean => layout.see(cell, first) || layout.see(cell, second);
          for (const digit of membersOf(digits & undecided))
            if (layout.places(store, cells, digit).every(isSeen))
              this.strike(store, first, second, digits ^ (1 << digit), layout.variable(cells[0], digit));
        }
      }
    }
  }
}
