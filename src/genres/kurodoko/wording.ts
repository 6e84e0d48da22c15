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
    const atEdge = [...new Set([site, ...wall])].filter((cell) => voice.grid.onBorder[cell]).length > 1;
    const barrier = `a diagonal ${atEdge ? 'wall from edge to edge' : 'ring'}, which cuts the unshaded cells in two`;
    const effect =
      wall.length > 0
        ? `together with ${voice.cells(wall)} it would form ${barrier}`
        : 'it would cut the unshaded cells in two';
    const reason = broken
      ? `${voice.cells(wall)} form ${barrier}.`
      : `if ${voice.cell(site)} were shaded, ${effect}. So ${voice.facts(literals)}.`;
    const focus = wall.length > 0 ? wall : [site];
    const subject =
      wall.length > 0
        ? `the cells that touch ${voice.cells(wall, 'or')} at a corner`
        : `the two sides of ${voice.cell(site)}`;
    return { subject, focus, cells: [site, ...wall], reason };
  },
};

const sight = sightWording(about.words);

export const wording: Wording = {
  techniques: [NO_TOUCHING, NO_WALLS, ...sight.techniques],
  tellers: [apartTeller, walls, ...sight.tellers],
};
