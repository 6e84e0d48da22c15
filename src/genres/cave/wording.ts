import type { Technique, Teller, Wording } from '../../deduce/wording.ts';
import { Blocks } from '../../rules/blocks.ts';
import { connectedWording } from '../words/connected.ts';
import { sightWording } from '../words/sight.ts';
import { about } from './about.ts';

const CHECKERBOARD: Technique = {
  name: 'Checkerboard',
  rule: 'No 2x2 block is a checkerboard of inside and outside cells, because the loop would touch itself in the middle.',
  effort: 2.5,
};

const checkerboard: Teller<Blocks> = {
  tells: Blocks,
  technique: () => CHECKERBOARD,
  tell(rule, { voice, site, literals, broken }) {
    const cells = rule.cellsOf(site);
    const subject = `the 2x2 block from ${voice.cell(site)} to ${voice.cell(cells[3])}`;
    const flaw = 'a checkerboard, where the loop would touch itself';
    const other = literals[0] & 1 ? voice.words.shaded : voice.words.unshaded;
    const reason = broken
      ? `${subject} is ${flaw}.`
      : `if ${voice.cell(literals[0] >> 1)} were ${other}, ${subject} would be ${flaw}. So ${voice.facts(literals)}.`;
    return { subject, focus: cells, cells, reason };
  },
};

const sight = sightWording(about.words);
const connected = connectedWording(
  'Inside cells are connected to each other, and outside cells to the edge.',
);

export const wording: Wording = {
  techniques: [...sight.techniques, CHECKERBOARD, ...connected.techniques],
  tellers: [...sight.tellers, checkerboard, ...connected.tellers],
};
