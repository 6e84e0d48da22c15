import type { About } from '../about.ts';

export const about: About = {
  name: 'lits',
  title: 'LITS',
  codePrefix: 'LI',
  otherNames: ['region tetromino'],
  summary: 'Shade an L, I, T or S in every region.',
  rules: [
    'In each region, shade four connected cells that form an L, I, T or S. Turned and mirrored shapes count as the same.',
    'Two shapes that share a side must differ.',
    'All shaded cells are connected through their sides.',
    'No 2x2 block is all shaded.',
  ],
  variants: [],
  layers: ['walls'],
  words: { shaded: 'shaded', unshaded: 'unshaded' },
  options: [
    {
      name: 'distinctNeighbours',
      label: 'Distinct neighbours',
      description: 'regions that touch hold different shapes, even where the shapes do not touch',
      values: [false, true],
      mostCells: 144,
    },
  ],
  fewestCells: { easy: 25, medium: 25, hard: 25, expert: 36 },
  howMade:
    'The shapes are laid out first, and regions grow around them. Wherever reasoning at the chosen level stops, a wall is moved or a shape is drawn again, until reasoning finishes the grid.',
};
