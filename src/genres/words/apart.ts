import type { Technique, Teller } from '../../deduce/wording.ts';
import { Apart } from '../../rules/apart.ts';

export const NO_TOUCHING: Technique = {
  name: 'No touching',
  rule: 'Shaded cells never share a side, so the neighbours of a shaded cell are not shaded.',
  effort: 1,
  obvious: true,
};

export const apartTeller: Teller<Apart> = {
  tells: Apart,
  technique: () => NO_TOUCHING,
  tell(_rule, { voice, site, literals, broken }) {
    const cells = [site, ...voice.cellsOf(literals)];
    const reason = broken
      ? `${voice.cells(cells)} are both shaded, and shaded cells may not touch.`
      : `no other shaded cell may touch ${voice.cell(site)}, so ${voice.facts(literals)}.`;
    return { subject: `the shaded cell ${voice.cell(site)}`, focus: [site], cells, reason };
  },
};
