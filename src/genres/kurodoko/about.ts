import type { About } from '../about.ts';

export const about: About = {
  name: 'kurodoko',
  title: 'Kurodoko',
  codePrefix: 'KU',
  otherNames: ['Kuromasu', 'Range', 'visibility shading'],
  summary: 'Shade cells so that each number sees just that many.',
  rules: [
    'Shade some cells. Numbered cells stay unshaded.',
    'A number counts its own cell and the unshaded cells that it sees up, down, left and right, as far as a shaded cell or the edge.',
    'Shaded cells never share a side.',
    'All unshaded cells are connected through their sides.',
  ],
  variants: [],
  layers: ['numbers'],
  words: { shaded: 'shaded', unshaded: 'unshaded' },
  options: [
    {
      name: 'symmetry',
      label: 'Symmetry',
      description: 'whether the clue positions look the same after a half turn',
      values: ['rotational', 'none'],
    },
  ],
  fewestCells: { easy: 25, medium: 25, hard: 25, expert: 25 },
  howMade:
    'A fifth of the cells are shaded and every other cell is numbered. Numbers are then taken away for as long as reasoning at the chosen level still finishes the grid.',
};
