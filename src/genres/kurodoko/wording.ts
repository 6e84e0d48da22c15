import type { Technique, Teller, Wording } from '../../deduce/wording.ts';
import { DiagonalWalls } from '../../rules/connected/diagonal-walls.ts';
import { apartTeller, NO_TOUCHING } from '../words/apart.ts';
import { sightWording } from '../words/sight.ts';
import { about } from './about.ts';

const NO_WALLS: Technique = {
  name: 'No walls',
  rule: 'The unshaded cells are connected, so shaded cells never form a diagonal ring, or a diagonal wall from edge to edge.',
  effort: 3,
};

const walls: Teller<DiagonalWalls> = {
  tells: DiagonalWalls,
  technique: () => NO_WALLS,
  tell(rule, { store, voice, site, literals, broken }) {
    const wall = rule.wall(store.value, site);
    const atEdge = [site, ...wall].some((cell) => voice.grid.onBorder[cell]);
    const barrier = `a diagonal ${atEdge ? 'wall' : 'ring'} that cuts the unshaded cells in two`;
    const helpers = wall.length > 0 ? `, with ${voice.cells(wall)},` : '';
    const reason = broken
      ? `${voice.cells(wall)} form ${barrier}.`
      : `if ${voice.cell(site)} were shaded, it would${helpers} form ${barrier}. So ${voice.facts(literals)}.`;
    const focus = wall.length > 0 ? wall : [site];
    const subject =
      wall.length > 1 ? `the shaded cells ${voice.cells(wall)}` : `the corners of ${voice.cells(focus)}`;
    return { subject, focus, cells: [site, ...wall], reason };
  },
};

const sight = sightWording(about.words);

export const wording: Wording = {
  techniques: [NO_TOUCHING, NO_WALLS, ...sight.techniques],
  tellers: [apartTeller, walls, ...sight.tellers],
};
