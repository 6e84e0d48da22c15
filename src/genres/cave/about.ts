import type { About } from '../about.ts';

export const about: About = {
  name: 'cave',
  title: 'Cave',
  codePrefix: 'CA',
  otherNames: ['Corral', 'Bag', 'Country Road'],
  nameNotes: {
    'Country Road':
      "Some sites call Cave Country Road. Nikoli's Country Road is another genre, which is not offered.",
  },
  summary: 'Draw one cave around all the numbers.',
  rules: [
    'Draw one loop along the grid lines with every number inside it, and shade the cells outside.',
    'A number counts its own cell and the inside cells that it sees up, down, left and right, as far as the loop.',
    'The inside cells are connected through their sides, and every outside cell reaches the edge of the grid through outside cells.',
  ],
  variants: [],
  layers: ['numbers'],
  words: { shaded: 'outside', unshaded: 'inside' },
  options: [
    {
      name: 'symmetry',
      label: 'Symmetry',
      description: 'whether the clue positions look the same after a half turn',
      values: ['none', 'rotational'],
    },
  ],
  fewestCells: { easy: 25, medium: 25, hard: 25, expert: 25 },
  howMade:
    'Rock grows in from the edge until a winding cave is left, and every cell of the cave is numbered. Numbers are then taken away for as long as reasoning at the chosen level still finishes the grid.',
};
