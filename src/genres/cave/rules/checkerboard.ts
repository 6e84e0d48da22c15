import { type Technique, type Wording, type WordedRule, worded } from '../../../deduce/wording.ts';
import { Blocks, forbidding } from '../../../rules/blocks/blocks.ts';
import type { Grid } from '../../../geometry/grid.ts';
import { NO, YES } from '../../../engine/literal.ts';

const CHECKERBOARD: Technique = {
  name: 'Checkerboard',
  rule: 'No 2x2 block is a checkerboard of inside and outside cells, because the loop would touch itself in the middle.',
  effort: 2.5,
};

const WORDING: Wording<Blocks> = {
  techniques: [CHECKERBOARD],
  technique: () => CHECKERBOARD,
  describe(rule, { names, site, literals, broken }) {
    const cells = rule.cellsOf(site);
    const subject = `the 2x2 block from ${names.cell(site)} to ${names.cell(cells[3])}`;
    const flaw = 'a checkerboard, where the loop would touch itself';
    const other = literals[0] & 1 ? names.words.shaded : names.words.unshaded;
    const reason = broken
      ? `${subject} is ${flaw}.`
      : `if ${names.cell(literals[0] >> 1)} were ${other}, ${subject} would be ${flaw}. So ${names.facts(literals)}.`;
    return { subject, focus: cells, cells, reason };
  },
};

const CHECKERBOARDS = forbidding([
  [YES, NO, NO, YES],
  [NO, YES, YES, NO],
]);

export function noCheckerboard(grid: Grid): WordedRule {
  return worded(new Blocks(grid, CHECKERBOARDS), WORDING);
}
