import fc from 'fast-check';
import { DIFFICULTIES } from '../../src/base/levels.ts';
import type { PuzzleDocument } from '../../src/formats/document.ts';
import type { About } from '../../src/genres/genre.ts';
import { ABOUT } from '../../src/genres/catalogue.ts';
import { DIRECTIONS, DOWN, gridOf, RIGHT, type Size } from '../../src/geometry/grid.ts';
import { type Answer, type Clue, type Marks, type Puzzle, puzzleOf } from '../../src/puzzle/puzzle.ts';
import { GUESSED_GENRES, holds } from '../../src/inputs/typed/guessed.ts';

/** Those whose grids are also read as people type them. The conformance suite has round trips for every genre. */
export const FIRST_GENRES = GUESSED_GENRES.map((name) => ABOUT[name]);

export const AWKWARD_TEXTS = [
  '</svg><script>alert(1)</script>',
  '../x',
  'https://puzz.link/p?lits/5/4/20g0u3s',
  'pzprv3',
  'Answer',
  'Yajilin 9x9, shaded cells outside the loop',
  '. . 4 . .',
  '} "quoted" \\ {{',
  '黒どこ 第1問',
];

function each<Item>(length: number, item: fc.Arbitrary<Item>) {
  return fc.array(item, { minLength: length, maxLength: length });
}

function places<Item>(items: Item[], wanted: Item) {
  return [...items.keys()].filter((place) => items[place] === wanted);
}

const number = fc.oneof({ weight: 8, arbitrary: fc.nat(20) }, { weight: 1, arbitrary: fc.nat(4095) });

function clue(about: About): fc.Arbitrary<Omit<Clue, 'cell'> | null> {
  const value = fc.option(number);
  const arrowed = fc.record({ value, arrow: fc.constantFrom(...DIRECTIONS) });
  const given = holds(about, 'arrows')
    ? fc.oneof(arrowed, fc.constant({ value: null }))
    : fc.record({ value });
  const hasClues = holds(about, 'arrows') || holds(about, 'numbers');
  return hasClues
    ? fc.oneof({ weight: 4, arbitrary: fc.constant(null) }, { weight: 1, arbitrary: given })
    : fc.constant(null);
}

/** Any well-formed puzzle of a genre and size, whether or not it has an answer. */
export function puzzleOfSize(about: About, size: Size): fc.Arbitrary<Puzzle> {
  const { cellCount, edgeCount } = gridOf(size);
  const totals = (count: number) => each(holds(about, 'totals') ? count : 0, fc.option(fc.nat(120)));
  return fc
    .record({
      clues: each(cellCount, clue(about)).map((all) =>
        all.flatMap((one, cell) => (one ? [{ cell, ...one }] : [])),
      ),
      walls: each(holds(about, 'walls') ? edgeCount : 0, fc.boolean()).map((all) => places(all, true)),
      rowTotals: totals(size.height),
      columnTotals: totals(size.width),
      variants: fc.subarray(about.variants.map(({ name }) => name)),
    })
    .map((layers) => puzzleOf(about.name, size, layers));
}

export function puzzles(genres = FIRST_GENRES, least = 1): fc.Arbitrary<Puzzle> {
  const side = fc.integer({ min: least, max: 9 });
  return fc
    .tuple(fc.constantFrom(...genres), side, side)
    .chain(([about, width, height]) => puzzleOfSize(about, { width, height }));
}

/** Marks as a player could make them: none on a clue. */
export function marksFor(puzzle: Puzzle): fc.Arbitrary<Marks> {
  const { cellCount, edgeCount } = gridOf(puzzle);
  const free = (cell: number) => !puzzle.clues.some((one) => one.cell === cell);
  const edges = holds(ABOUT[puzzle.genre], 'lines') ? edgeCount : 0;
  return fc.tuple(each(cellCount, fc.nat(2)), each(edges, fc.nat(2))).map(([onCells, onEdges]) => ({
    shaded: places(onCells, 1).filter(free),
    unshaded: places(onCells, 2).filter(free),
    lines: places(onEdges, 1),
    crosses: places(onEdges, 2),
  }));
}

/** Some shading and, where the genre has a loop and there is room, a small one. */
function answerWith(puzzle: Puzzle, { shaded }: Marks): Answer {
  const grid = gridOf(puzzle);
  const taken = new Set([...shaded, ...puzzle.clues.map(({ cell }) => cell)]);
  const corner = [...Array(grid.cellCount).keys()].find(
    (cell) =>
      grid.diagonals[4 * cell + RIGHT] >= 0 &&
      [cell, cell + 1, cell + grid.width, cell + grid.width + 1].every((other) => !taken.has(other)),
  );
  if (corner === undefined || !holds(ABOUT[puzzle.genre], 'lines')) return { shaded, lines: [] };
  const across = [corner, corner + grid.width].map((cell) => grid.edge(cell, RIGHT));
  return { shaded, lines: [...across, ...[corner, corner + 1].map((cell) => grid.edge(cell, DOWN))] };
}

export const documents: fc.Arbitrary<PuzzleDocument> = puzzles().chain((puzzle) =>
  fc.record(
    {
      puzzle: fc.constant(puzzle),
      title: fc.constantFrom(...AWKWARD_TEXTS),
      author: fc.constantFrom(...AWKWARD_TEXTS),
      difficulty: fc.constantFrom(...DIFFICULTIES),
      code: fc.constant('KU1-10x10-M0-7F3A9QX2B4T'),
      answer: marksFor(puzzle).map((marks) => answerWith(puzzle, marks)),
    },
    { requiredKeys: ['puzzle'] },
  ),
);
