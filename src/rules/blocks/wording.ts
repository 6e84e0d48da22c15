import { type Technique, type Wording, type WordedRule, worded } from '../../deduce/wording.ts';
import { YES } from '../../engine/literal.ts';
import type { Grid } from '../../geometry/grid.ts';
import { Blocks, forbidding } from './blocks.ts';

const NO_BLOCK: Technique = {
  name: 'No 2x2 block',
  rule: 'No 2x2 block is all shaded, so when three of its cells are, the fourth is unshaded.',
  effort: 1,
  obvious: true,
};

const WORDING: Wording<Blocks> = {
  techniques: [NO_BLOCK],
  technique: () => NO_BLOCK,
  describe(rule, { names, site, literals, broken }) {
    const cells = rule.cellsOf(site);
    const shaded = names.cells(cells.filter((cell) => cell !== literals[0] >> 1));
    const reason = broken
      ? `${names.cells(cells)} fill a 2x2 block, which is not allowed.`
      : `${shaded} are shaded, and no 2x2 block may be full, so ${names.facts(literals)}.`;
    return {
      subject: `the 2x2 block from ${names.cell(site)} to ${names.cell(cells[3])}`,
      focus: cells,
      cells,
      reason,
    };
  },
};

const FULL_BLOCK = forbidding([[YES, YES, YES, YES]]);

export function noShadedBlock(grid: Grid): WordedRule {
  return worded(new Blocks(grid, FULL_BLOCK), WORDING);
}
