// The loop uses two of the borders at a dot, or none. A site is a dot.
import {
  type Deduction,
  oneTechnique,
  type Reason,
  type Technique,
  type WordedRule,
  type Wording,
  worded,
} from '../../../deduce/wording.ts';
import { NO, OPEN, YES } from '../../../engine/literal.ts';
import { BASIC, IMPLIED, type Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import { NONE } from '../../../geometry/grid.ts';
import { dotName } from '../corners.ts';
import { addMarks, countAmong, type Field, fillAmong } from './field.ts';

class NoBranch implements Rule {
  readonly tier = IMPLIED;
  readonly field: Field;

  constructor(field: Field) {
    this.field = field;
  }

  propagateAll(store: Store): void {
    this.propagate(store, 0);
  }

  propagate(store: Store, from: number): void {
    const { ends } = this.field.dots;
    for (let at = from; at < store.visible; at++) {
      const literal = store.trail[at];
      if (literal & 1) continue;
      this.examine(store, ends[literal]);
      this.examine(store, ends[literal + 1]);
    }
  }

  explain(store: Store, dot: number, _detail: number, _literal: number, reason: number[]): void {
    addMarks(store, this.field.armsOf(dot), reason, YES);
  }

  private examine(store: Store, dot: number): void {
    const { edges } = this.field.dots;
    const lines = countAmong(store.value, edges, 4 * dot, YES);
    if (lines > 2) store.fail(dot, 0);
    else if (lines === 2) fillAmong(store, edges, dot, NO, 0);
  }
}

/** The detail is the number of lines at the dot. */
class NoEnd implements Rule {
  readonly tier = BASIC;
  readonly field: Field;

  constructor(field: Field) {
    this.field = field;
  }

  propagateAll(store: Store): void {
    for (let dot = 0; dot < this.field.dots.cellCount; dot++) this.examine(store, dot);
  }

  propagate(store: Store, from: number): void {
    const { ends } = this.field.dots;
    for (let at = from; at < store.visible; at++) {
      this.examine(store, ends[store.trail[at] & ~1]);
      this.examine(store, ends[store.trail[at] | 1]);
    }
  }

  explain(store: Store, dot: number, _lines: number, _literal: number, reason: number[]): void {
    addMarks(store, this.field.armsOf(dot), reason);
  }

  private examine(store: Store, dot: number): void {
    const { edges } = this.field.dots;
    let lines = 0;
    let open = NONE;
    for (let at = 4 * dot; at < 4 * dot + 4; at++) {
      if (edges[at] === NONE) continue;
      const mark = store.value[edges[at]];
      if (mark === YES) lines++;
      if (mark !== OPEN) continue;
      if (open !== NONE) return;
      open = edges[at];
    }
    if (open !== NONE && lines < 2) store.force(open, lines === 1 ? YES : NO, dot, lines);
    else if (lines === 1) store.fail(dot, lines);
  }
}

const ONE_WAY_ON: Technique = {
  name: 'One way on',
  rule: 'The loop has no ends and no branches, so a line with only one way on takes it.',
  effort: 1,
};
const DEAD_END: Technique = {
  name: 'Dead end',
  rule: 'The loop cannot run to a dot from which there is no way on.',
  effort: 1,
  obvious: true,
};

/** `say` gets the dot's name, which goes by the same cell as the result. */
function reasonAt(field: Field, { names, site, literals }: Deduction, say: (dot: string) => string): Reason {
  const [cell] = names.cellsOf(literals);
  const subject = dotName(field.grid, site, cell);
  const cells = field.cellsAt(site);
  return { subject, focus: cells, cells, reason: say(subject) };
}

/** Bookkeeping is put into words only when it breaks. */
export function loopNeverBranches(field: Field): WordedRule {
  const wording = oneTechnique<NoBranch>(ONE_WAY_ON, (_rule, deduction) =>
    reasonAt(field, deduction, (dot) => `the loop branches at ${dot}.`),
  );
  return worded(new NoBranch(field), wording);
}

const END_WORDING: Wording<NoEnd> = {
  techniques: [ONE_WAY_ON, DEAD_END],
  technique: (_rule, { detail }) => (detail === 1 ? ONE_WAY_ON : DEAD_END),
  describe: ({ field }, deduction) =>
    reasonAt(field, deduction, (dot) => {
      const { names, detail, literals, broken } = deduction;
      if (broken) return `the line at ${dot} has no way on.`;
      const state = detail === 1 ? `the line at ${dot} has only one way on` : `${dot} is a dead end`;
      return `${state}, so ${names.facts(literals)}.`;
    }),
};

export function loopGoesOn(field: Field): WordedRule {
  return worded(new NoEnd(field), END_WORDING);
}
