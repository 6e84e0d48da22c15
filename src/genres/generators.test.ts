import { describe, expect, it } from 'vitest';
import { generate } from '../api/generate.ts';
import { LEVELS } from '../base/levels.ts';
import { findAnswers } from '../deduce/answers.ts';
import { Deducer } from '../deduce/deducer.ts';
import { levelBelow } from '../deduce/levels.ts';
import { findStickingPoints } from '../deduce/sticking-points.ts';
import { gridOf } from '../grid/grid.ts';
import { regionsOf } from '../grid/regions.ts';
import { Board } from './board.ts';
import { GENRES } from './catalogue.ts';
import { piecesOf } from './lits/letters.ts';
import { levelsOffered } from './lookup.ts';
import { modelOf } from './models.ts';

function deducerFor(puzzle, answerOf = puzzle) {
  return new Deducer(modelOf(puzzle), findAnswers(modelOf(answerOf), 1, () => false)[0]);
}

function expectWithin(value, least, most) {
  expect(value).toBeGreaterThanOrEqual(least);
  expect(value).toBeLessThanOrEqual(most);
}

function expectEveryClueNeeded({ puzzle, difficulty, options }) {
  const last = puzzle.width * puzzle.height - 1;
  const partner = (cell) => (options.symmetry === 'rotational' ? last - cell : cell);
  const cells = puzzle.clues.map(({ cell }) => cell);
  for (const dropped of cells) {
    expect(cells).toContain(partner(dropped));
    const clues = puzzle.clues.filter(({ cell }) => cell !== dropped && cell !== partner(dropped));
    expect(deducerFor({ ...puzzle, clues }, puzzle).solve(difficulty)).toBeGreaterThan(0);
  }
}

/** For a grid of 100 cells, so that counts are percentages. */
const LOOKS = {
  kurodoko(made) {
    expect(made.answer.shaded).toHaveLength(20);
    expectWithin(made.puzzle.clues.length, 1, 24);
    expectEveryClueNeeded(made);
  },
  cave(made) {
    const { ends, edgeCount } = gridOf(made.puzzle);
    const outside = (at) => made.answer.shaded.includes(ends[at]);
    const shore = [...Array(edgeCount).keys()].filter((edge) => outside(2 * edge) !== outside(2 * edge + 1));
    expectWithin(made.answer.shaded.length, 35, 55);
    expectWithin(made.puzzle.clues.length, 1, 26);
    // A round blob of this area has a shore of about 32.
    expect(shore.length).toBeGreaterThan(60);
    expectEveryClueNeeded(made);
  },
  lits({ puzzle, answer, options }) {
    const grid = gridOf(puzzle);
    const { cells: regions, regionOf } = regionsOf(grid, puzzle.walls);
    expectWithin(100 / regions.length, 6, 9);
    expectWithin(regions.filter(({ length }) => length === 4).length, 0, regions.length / 3);
    if (!options.distinctNeighbours) return;
    const pieces = piecesOf(new Board(puzzle, answer));
    const shapeAt = (cell) => pieces.find(({ cells }) => regionOf[cells[0]] === regionOf[cell]).letter;
    for (const wall of puzzle.walls)
      expect(shapeAt(grid.ends[2 * wall])).not.toBe(shapeAt(grid.ends[2 * wall + 1]));
  },
  yajilin({ puzzle: { clues }, answer, options }) {
    if (options.clues === 'more') expectWithin(clues.length, 20, 25);
    else expectWithin(clues.length, 1, 16);
    expectWithin(answer.lines.length, options.clues === 'more' ? 50 : 65, 100);
    expect(clues.filter(({ value }) => value === 0).length).toBeLessThan(clues.length / 2);
    expect(clues.filter(({ value }) => value === null)).toEqual([]);
  },
  aquarium({ puzzle, answer }) {
    expectWithin(answer.shaded.length, 35, 65);
    expectWithin(
      [...puzzle.rowTotals, ...puzzle.columnTotals].filter((total) => total % 10 === 0).length,
      0,
      3,
    );
  },
};

describe.each(GENRES)('$name', (about) => {
  const genre = about.name;
  const [{ name, values }] = about.options;

  it.each(LEVELS.flatMap((level) => values.map((value) => [level, value])))(
    `makes a 10x10 of level %s that looks published, with ${name} %s`,
    (difficulty, value) => {
      const made = generate({ genre, difficulty, seed: 'look', options: { [name]: value } });
      const deducer = deducerFor(made.puzzle);
      expect(deducer.solve(difficulty)).toBe(0);
      if (difficulty !== 'easy') expect(findStickingPoints(deducer, difficulty, 3).points).toBe(3);
      LOOKS[genre](made);
    },
  );

  it.each([
    [5, 5],
    [5, 9],
    [8, 6],
  ])('makes just the level asked for, of those on offer at %ix%i', (width, height) => {
    const size = { width, height };
    expect(levelsOffered(about, size).slice(0, 2)).toEqual(['easy', 'medium']);
    for (const difficulty of levelsOffered(about, size)) {
      const deducer = deducerFor(generate({ genre, size, difficulty, seed: 'small' }).puzzle);
      expect(deducer.solve(difficulty)).toBe(0);
      if (difficulty !== 'easy') expect(deducer.solve(levelBelow(difficulty))).toBeGreaterThan(0);
    }
  });
});

it('makes fewer Aquarium tanks when they are to be larger', () => {
  const counts = ['small', 'medium', 'large'].map((tanks) => {
    const { puzzle } = generate({ genre: 'aquarium', seed: 'tanks', options: { tanks } });
    return regionsOf(gridOf(puzzle), puzzle.walls).cells.length;
  });
  expect(counts[0]).toBeGreaterThan(counts[1]);
  expect(counts[1]).toBeGreaterThan(counts[2]);
});
