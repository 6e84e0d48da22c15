import { OPEN, valueIn } from './literal.ts';
import type { Store } from './store.ts';

export interface Clause {
  /** At least one is true. The first two are watched. */
  readonly literals: number[];
  /** The number of decision levels that it spanned when learnt; 0 for a clause that must stay. */
  readonly glue: number;
}

const ALWAYS_KEPT_GLUE = 3;

/** The clauses of a search, propagated with two watched literals. */
export class Clauses {
  /** For each variable, the clause that set it, if one did. */
  readonly reasons: (Clause | null)[];
  private readonly store: Store;
  private readonly watchers: (Clause[] | null)[];
  private all: Clause[] = [];
  private head = 0;

  constructor(store: Store) {
    this.store = store;
    this.reasons = Array<Clause | null>(store.value.length).fill(null);
    this.watchers = Array<Clause[] | null>(2 * store.value.length).fill(null);
  }

  get count(): number {
    return this.all.length;
  }

  add(clause: Clause): void {
    this.all.push(clause);
    this.watch(clause.literals[0], clause);
    this.watch(clause.literals[1], clause);
  }

  /** Makes the clause's first literal true. */
  fire(clause: Clause): void {
    this.reasons[clause.literals[0] >> 1] = clause;
    this.store.assume(clause.literals[0]);
  }

  undo(length: number): void {
    this.head = Math.min(this.head, length);
  }

  /** Returns a clause that has become false, if there is one. */
  propagate(): Clause | null {
    const { store } = this;
    while (this.head < store.visible) {
      const conflict = this.visit(store.trail[this.head++] ^ 1);
      if (conflict) return conflict;
    }
    return null;
  }

  /** Forgets the less useful half of the learnt clauses. */
  forget(): void {
    const ranked = this.all.toSorted((a, b) => a.glue - b.glue);
    this.all = [];
    this.watchers.fill(null);
    ranked.forEach((clause, rank) => {
      if (clause.glue <= ALWAYS_KEPT_GLUE || 2 * rank < ranked.length) this.add(clause);
    });
  }

  private watch(literal: number, clause: Clause): void {
    const list = this.watchers[literal];
    if (list) list.push(clause);
    else this.watchers[literal] = [clause];
  }

  private visit(falsified: number): Clause | null {
    const list = this.watchers[falsified];
    if (!list) return null;
    const { value } = this.store;
    for (let at = 0; at < list.length; at++) {
      const clause = list[at];
      const { literals } = clause;
      const other = literals[0] ^ literals[1] ^ falsified;
      if (value[other >> 1] === valueIn(other)) continue;
      literals[0] = other;
      let spare = 2;
      while (spare < literals.length && value[literals[spare] >> 1] === -valueIn(literals[spare])) spare++;
      if (spare < literals.length) {
        literals[1] = literals[spare];
        literals[spare] = falsified;
        this.watch(literals[1], clause);
        list[at--] = list[list.length - 1];
        list.pop();
        continue;
      }
      literals[1] = falsified;
      if (value[other >> 1] !== OPEN) return clause;
      this.fire(clause);
    }
    return null;
  }
}
