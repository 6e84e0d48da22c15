import type { About } from '../about.ts';

/** The variant of link flag `r`. Generated puzzles have it. */
export const ONE_LEVEL = 'one-level';

export const about: About = {
  name: 'aquarium',
  title: 'Aquarium',
  codePrefix: 'AQ',
  otherNames: [],
  summary: 'Fill the tanks to match the totals.',
  rules: [
    'Shade cells to fill the tanks with water, from the bottom up. A tank may stay empty.',
    'A total counts the wet cells in its row or column.',
  ],
  variants: [
    {
      name: ONE_LEVEL,
      rule: 'Each tank has one water level: if a cell is wet, so is every cell of its tank at that height or lower.',
      otherwise:
        'Water spreads left, right and down unless a wall stops it, and stands equally high in all the cells that it connects.',
    },
  ],
  layers: ['walls', 'totals'],
  words: { shaded: 'wet', unshaded: 'dry' },
  options: [
    {
      name: 'tanks',
      label: 'Tanks',
      description: 'how large the tanks are',
      values: ['medium', 'small', 'large'],
    },
  ],
  fewestCells: { easy: 25, medium: 25, hard: 42, expert: 56 },
  howMade:
    'The grid is cut into tanks and water is poured in. Wherever reasoning at the chosen level stops, a water level or a wall is moved, until reasoning finishes the grid.',
};
