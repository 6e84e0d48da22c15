import { capitalised } from '../base/wording.ts';
import { ASSUMED } from '../engine/cause.ts';
import { OPEN, valueIn } from '../engine/literal.ts';
import type { Firing } from './chain.ts';
import { inOrder } from './narrate.ts';
import type { Premise } from './step.ts';
import type { Move, Walker } from './walker.ts';
import type { Reason } from './wording.ts';

/** Puts into words the marks that implied rules set, where a hint needs them and the grid does not show them. */
export class Bookkeeping {
  private readonly walker: Walker;
  /** The implied marks that are neither on the grid nor told yet, each with the marks that it follows from. */
  private readonly unseen = new Map<number, number[]>();
  /** How much of the trail has been searched for them. */
  private searched = 0;

  /** It tells the `shown` marks too: those that the player has drawn in another way. */
  constructor(walker: Walker, shown: readonly number[]) {
    this.walker = walker;
    for (const literal of shown) this.unseen.set(literal, []);
  }

  /** Those that a move rests on or counts, unless they have been told already. */
  premisesOf(move: Move): Premise[] {
    const { names, deducer } = this.walker;
    const { unseen } = this;
    this.findUnseen();
    if (unseen.size === 0) return [];
    const counted: number[] = [];
    const pointedAt = new Set<number>();
    const needed = this.walker.reasonsFor(move, (firing, reasons) => {
      const said = this.walker.reasonOf(firing);
      for (const cell of said.cells) pointedAt.add(cell);
      const others = [...unseen.keys()].filter((literal) => !reasons.includes(literal));
      counted.push(...this.countedBy(firing, said, others));
    });

    const byBasis = new Map<string, { basis: number[]; literals: number[] }>();
    const tell = (literal: number): void => {
      const basis = unseen.get(literal);
      if (!basis) return;
      // It follows from the mark in one cell, and the sentence goes by that cell: "the 3 in C4 touches D5".
      const cells = names.cellsOf(basis);
      if (cells.length === 1 && pointedAt.has(cells[0])) return;
      unseen.delete(literal);
      basis.forEach(tell);
      const group = byBasis.get(basis.join()) ?? { basis, literals: [] };
      group.literals.push(literal);
      byBasis.set(basis.join(), group);
    };
    [...this.withoutHelpers(needed), ...counted].forEach(tell);

    return Array.from(byBasis.values(), ({ basis, literals }) => ({
      technique: 'At a glance',
      reason: `${basis.length > 0 ? `${capitalised(names.facts(basis))}, so` : 'What you have drawn shows that'} ${names.facts(literals)}.`,
      cells: inOrder(names.cellsOf([...basis, ...literals])),
      marks: deducer.variables.marksOf(literals),
      obvious: true,
    }));
  }

  /** The grid shows what is printed, and what a mark says of its own cell, as that a cell with a line is not shaded. */
  private findUnseen(): void {
    const { store, variables } = this.walker.deducer;
    const share = (a: number, b: number): boolean =>
      variables.cellsOf(a >> 1).every((cell) => variables.cellsOf(b >> 1).includes(cell));
    for (const literal of store.trail.subarray(this.searched, store.size)) {
      if (store.rule[literal >> 1] === ASSUMED || variables.isHelper[literal >> 1]) continue;
      const basis = this.basisOf(literal);
      if (!basis.every((other) => share(literal, other) || share(other, literal)))
        this.unseen.set(literal, basis);
    }
    this.searched = store.size;
  }

  private basisOf(literal: number): number[] {
    const { engine, store } = this.walker.deducer;
    const reasons: number[] = [];
    engine.explain(literal, reasons);
    store.commit();
    return inOrder(this.withoutHelpers(reasons));
  }

  /** No player marks a helper variable, so each gives way to the marks behind it. */
  private withoutHelpers(literals: readonly number[]): number[] {
    const { isHelper } = this.walker.deducer.variables;
    return literals.flatMap((literal) => (isHelper[literal >> 1] ? this.basisOf(literal) : [literal]));
  }

  /** Which of some marks a firing's sentence counts or names: it would read otherwise without them. */
  private countedBy(firing: Firing, { reason, cells }: Reason, literals: readonly number[]): number[] {
    const { walker } = this;
    const { value } = walker.deducer.store;
    const named = new Set(cells.flatMap((cell) => [cell, ...walker.names.grid.touching(cell)]));
    const nearby = literals.filter((literal) =>
      walker.names.cellsOf([literal]).some((cell) => named.has(cell)),
    );
    const matter = (some: readonly number[]): boolean => {
      for (const literal of some) value[literal >> 1] = OPEN;
      try {
        return walker.reasonOf(firing).reason !== reason;
      } catch {
        // A wording may take bookkeeping for granted, and then it cannot do without these.
        return true;
      } finally {
        for (const literal of some) value[literal >> 1] = valueIn(literal);
      }
    };
    return nearby.length > 0 && matter(nearby) ? nearby.filter((literal) => matter([literal])) : [];
  }
}
