import { counted } from '../../../base/wording.ts';
import { oneTechnique, type Technique, type WordedRule, worded } from '../../../deduce/wording.ts';
import { literalOf, NO, OPEN, YES } from '../../../engine/literal.ts';
import { BASIC, type Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import { NONE } from '../../../geometry/grid.ts';
import { borderNames } from '../../../geometry/names.ts';
import { Paths } from '../../../rules/loop/paths.ts';
import { dotName } from '../corners.ts';
import { type Field, markOf } from './field.ts';

const [EARLY_CLOSE, CLOSED, NO_LOOP] = [0, 1, 2];

/** There is exactly one loop. A site is a dot of a path. */
class OneLoop implements Rule {
  readonly tier = BASIC;
  readonly field: Field;
  private readonly paths: Paths;

  constructor(field: Field) {
    this.field = field;
    this.paths = new Paths(field.dots);
  }

  propagateAll(store: Store): void {
    this.propagate(store, 0);
  }

  propagate(store: Store, from: number): void {
    const { paths } = this;
    const { ends } = this.field.dots;
    paths.takeBack(from);
    const seen = paths.lineCount;
    for (let at = from; at < store.visible; at++) {
      const literal = store.trail[at];
      if ((literal & 1) === 0) paths.join(at, ends[literal], ends[literal + 1]);
    }
    if (from === 0 || paths.lineCount > seen) paths.visitSince(seen, this, store);
    if (store.openCount === 0 && paths.lineCount === 0) store.fail(0, NO_LOOP);
  }

  examinePath(store: Store, a: number, b: number): void {
    const { neighbours, edges } = this.field.dots;
    for (let at = 4 * a; at < 4 * a + 4; at++) {
      if (neighbours[at] !== b || store.value[edges[at]] !== OPEN) continue;
      if (this.paths.lineCount >= this.paths.length[a] || this.unmet(store.value, edges[at]) !== NONE)
        store.force(edges[at], NO, Math.min(a, b), EARLY_CLOSE);
    }
  }

  examineLoop(store: Store, site: number): void {
    if (this.paths.lineCount > this.paths.length[site] || this.unmet(store.value, NONE) !== NONE) {
      store.fail(site, EARLY_CLOSE);
      return;
    }
    for (let border = 0; border < store.value.length; border++)
      if (store.value[border] === OPEN) store.force(border, NO, site, CLOSED);
  }

  /** A number that is wrong if the lines so far and `closing` are the whole loop, or `NONE`. */
  unmet(value: Int8Array, closing: number): number {
    return this.field.firstUnmet((border) => border === closing || value[border] === YES);
  }

  /** The lines of the path or loop through a dot. */
  follow(value: Int8Array, start: number): Set<number> {
    const { neighbours, edges } = this.field.dots;
    const lines = new Set<number>();
    const reached = new Set([start]);
    for (const dot of reached) {
      for (let at = 4 * dot; at < 4 * dot + 4; at++) {
        if (markOf(value, edges[at]) !== YES) continue;
        lines.add(edges[at]);
        reached.add(neighbours[at]);
      }
    }
    return lines;
  }

  explain(store: Store, site: number, detail: number, _literal: number, reason: number[]): void {
    const known = store.trail.subarray(0, store.visible);
    if (detail === NO_LOOP) {
      reason.push(...known);
      return;
    }
    const lines = this.follow(store.value, site);
    for (const line of lines) reason.push(literalOf(line, YES));
    const other = known.find((literal) => (literal & 1) === 0 && !lines.has(literal >> 1));
    if (other !== undefined) reason.push(other);
  }
}

const NO_EARLY_LOOP: Technique = {
  name: 'No early loop',
  rule: 'There is only one loop, so it may not close while another line or a number still needs it.',
  effort: 2,
};

const WORDING = oneTechnique<OneLoop>(
  NO_EARLY_LOOP,
  (rule, { store, names, site, detail, literals, broken }) => {
    const { field } = rule;
    const { value } = store;
    const cellsBeside = (borders: number[]): number[] => names.cellsOf(borders.map((border) => 2 * border));
    const subject = `the line through ${dotName(field.grid, site)}`;
    const lines = rule.follow(value, site);
    const cells = cellsBeside([...lines]);
    const place = { subject, focus: field.cellsAt(site), cells };
    if (detail === NO_LOOP) return { ...place, reason: 'no side is left for a loop.' };
    if (detail === CLOSED) return { ...place, reason: 'the loop is closed, so it runs along no other side.' };

    const closing = literals.length > 0 ? literals[0] >> 1 : NONE;
    const others = [...value.keys()].filter((border) => value[border] === YES && !lines.has(border));
    const near =
      others.length > 0 ? field.grid.nearest(cellsBeside(others), cells[0]) : rule.unmet(value, closing);
    const other = others.find((border) => cellsBeside([border]).includes(near));
    const missed = other === undefined ? field.clue(near) : `the line at ${borderNames(field.grid, [other])}`;
    const small = `a loop of ${counted(lines.size + Number(!broken), 'side')} that ${other === undefined ? 'does not satisfy' : 'leaves out'} ${missed}`;
    const reason = broken
      ? `${subject} closes ${small}.`
      : `joining the ends of ${subject} would close ${small}. So ${names.facts(literals)}.`;
    return { ...place, cells: [...cells, near], reason };
  },
);

export function oneLoop(field: Field): WordedRule {
  return worded(new OneLoop(field), WORDING);
}
