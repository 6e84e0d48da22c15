import type { About } from '../about.ts';

/** The variant of link flag `o`. */
export const SHADED_OUTSIDE = 'shaded-outside';

export const about: About = {
  name: 'yajilin',
  title: 'Yajilin',
  codePrefix: 'YA',
  otherNames: ['Yajirin', 'arrow loop'],
  summary: 'Follow the arrows to shade cells, and loop through the rest.',
  rules: [
    'Shade some cells, and draw one closed loop through the centres of all the other empty cells. The loop never branches or crosses itself.',
    'Clue cells are neither shaded nor on the loop.',
    'A clue counts the shaded cells in the direction of its arrow, all the way to the edge.',
    'Shaded cells never share a side.',
  ],
  variants: [{ name: SHADED_OUTSIDE, rule: 'All shaded cells lie outside the loop.' }],
  layers: ['arrows', 'lines'],
  words: { shaded: 'shaded', unshaded: 'on the loop' },
  options: [
    {
      name: 'clues',
      label: 'Clues',
      description: 'fewer clues and a long loop, or more clues and a shorter one',
      values: ['fewer', 'more'],
    },
  ],
  fewestCells: { easy: 25, medium: 25, hard: 25, expert: 42 },
  howMade:
    'A long loop is grown, and the cells that it misses are shaded or become clues. Wherever reasoning at the chosen level stops, the loop is bent or an arrow is turned, until reasoning finishes the grid.',
};
