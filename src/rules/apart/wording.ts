import { type Technique, type Wording, type WordedRule, worded } from '../../deduce/wording.ts';
import { Apart } from './apart.ts';
import type { Grid } from '../../geometry/grid.ts';

const NO_TOUCHING: Technique = {
  name: 'No touching',
  rule: 'Shaded cells never share a side, so the neighbours of a shaded cell are not shaded.',
  effort: 1,
  obvious: true,
};

const WORDING: Wording<Apart> = {
  techniques: [NO_TOUCHING],
  technique: () => NO_TOUCHING,
  describe(_rule, { names, site, literals, broken }) {
    const cells = [site, ...names.cellsOf(literals)];
    const reason = broken
      ? `${names.cells(cells)} are both shaded, and shaded cells may not touch.`
      : `no other shaded cell may touch ${names.cell(site)}, so ${names.facts(literals)}.`;
    return { subject: `the shaded cell ${names.cell(site)}`, focus: [site], cells, reason };
  },
};

export function shadedNeverTouch(grid: Grid): WordedRule {
  return worded(new Apart(grid), WORDING);
}
