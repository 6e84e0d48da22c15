import { counted } from '../../base/wording.ts';
import { type Technique, type Wording, type WordedRule, worded } from '../../deduce/wording.ts';
import { NO } from '../../engine/literal.ts';
import { NONE } from '../../geometry/grid.ts';
import { LineMarks, PASSED_CELL } from './line-marks.ts';
import { EARLY_CLOSE, LEFT_OUT, SingleLoop } from './single-loop.ts';
import type { Track } from './track.ts';

export const TWO_WAYS: Technique = {
  name: 'Two ways out',
  rule: 'The loop enters and leaves each of its cells, so a cell on the loop with only two ways out uses both.',
  effort: 1,
};
const ONE_LOOP: Technique = {
  name: 'One loop',
  rule: 'There is only one loop, so it may not close while other cells still need it.',
  effort: 2,
};

/** Bookkeeping is put into words only when it breaks a rule. */
const BRANCH_WORDING: Wording<LineMarks> = {
  techniques: [TWO_WAYS],
  technique: () => TWO_WAYS,
  describe(_rule, { names, site, detail }) {
    const cell = names.cell(site);
    const reason =
      detail === PASSED_CELL
        ? `the loop branches at ${cell}.`
        : `the loop runs into the shaded cell ${cell}.`;
    return { subject: cell, focus: [site], cells: [site], reason };
  },
};

export function loopNeverBranches(track: Track): WordedRule {
  return worded(new LineMarks(track), BRANCH_WORDING);
}

const LOOP_WORDING: Wording<SingleLoop> = {
  techniques: [ONE_LOOP],
  technique: () => ONE_LOOP,
  describe(rule, { store, names, site, detail, literals, broken }) {
    const path = rule.follow(store.value, site, []);
    const { blocked } = rule.track;
    const others = [...blocked.keys()].filter(
      (cell) => store.value[cell] === NO && !blocked[cell] && !path.has(cell),
    );
    const other = names.grid.nearest(others, site);
    const subject = `the line through ${names.cell(site)}`;
    const small = `a loop of ${counted(path.size, 'cell')} without ${names.cell(other)}, which must be on the loop too`;
    let reason = 'no cell is left for a loop.';
    if (detail === LEFT_OUT) {
      reason = `the loop through ${names.cell(site)} is closed, and there is only one, so it can visit no other cell: ${names.facts(literals)}.`;
    } else if (detail === EARLY_CLOSE && broken) {
      reason = `${subject} closes ${small}.`;
    } else if (detail === EARLY_CLOSE) {
      reason = `joining ${names.cells(names.cellsOf(literals))} would close ${small}. So ${names.facts(literals)}.`;
    }
    return { subject, focus: [...path], cells: other === NONE ? [...path] : [...path, other], reason };
  },
};

export function oneLoop(track: Track): WordedRule {
  return worded(new SingleLoop(track), LOOP_WORDING);
}
