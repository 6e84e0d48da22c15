// A program written against release 1. It must compile and run as it stands, whatever genres are added.
import {
  type Answer,
  type Clue,
  type ClueRef,
  cellName,
  check,
  type Difficulty,
  explain,
  type Format,
  GENRES,
  type GenerateRequest,
  type Genre,
  type GenreName,
  generate,
  generateMany,
  grade,
  hint,
  LEVELS,
  type Level,
  type Marks,
  PencilpressError,
  type Puzzle,
  type PuzzleDocument,
  type PuzzleJson,
  puzzleToSvg,
  readPuzzle,
  readPuzzles,
  reprint,
  review,
  type SeededPuzzle,
  type Size,
  type Step,
  solve,
  streamPuzzles,
  writePuzzle,
} from 'pencilpress';
import type { SolvedDetail } from 'pencilpress/element';
import { type GradedPuzzle, makePuzzles, type Recipe, type Selection } from 'pencilpress/print';

function assert(holds: boolean, what: string): asserts holds {
  if (!holds) throw new Error(`Not so: ${what}`);
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

// Values that a program builds for itself have only the released fields.
const clues: Clue[] = [1, 6, 15, 18].map((cell, at) => ({ cell, value: [6, 5, 4, 7][at] }));
const size: Size = { width: 5, height: 4 };
const own: Puzzle = { genre: 'kurodoko', ...size, clues, walls: [], rowTotals: [], columnTotals: [], variants: [] };
const empty: Answer = { shaded: [], lines: [] };
const marks: Marks = { ...empty, unshaded: [], crosses: [] };
const document: PuzzleDocument = { puzzle: own, marks, title: 'Mine' };
export const detail: SolvedDetail = { seconds: 1, answer: empty };
export const graded: GradedPuzzle = { puzzle: own, answer: empty, difficulty: 'easy', score: 1 };
export const stored: PuzzleJson = { version: 1, genre: 'cave', ...size, url: '' };
export const listed: Genre = {
  name: 'cave',
  title: 'Cave',
  otherNames: [],
  summary: '',
  rules: [],
  variants: [],
  options: [{ name: 'a', label: 'A', description: '', values: [false, true] }],
  fewestCells: { easy: 1, medium: 1, hard: 1, expert: 1 },
};
const COLOURS: Record<GenreName, string> = { kurodoko: 'a', cave: 'b', lits: 'c', yajilin: 'd', aquarium: 'e' };
const STARS: Record<Difficulty, number> = { easy: 1, medium: 2, hard: 3, expert: 4, beyond: 5 };

function nameOf(puzzle: Puzzle, clue: ClueRef): string {
  switch (clue.kind) {
    case 'row':
      return String(puzzle.rowTotals[clue.row]);
    case 'column':
      return String(puzzle.columnTotals[clue.column]);
    case 'cell':
    case 'region':
      return cellName(puzzle, clue.cell);
  }
}

function countOf({ marks: { shaded, unshaded, lines, crosses } }: Step): number {
  return shaded.length + unshaded.length + lines.length + crosses.length;
}

assert(COLOURS[own.genre] === 'a' && check(own, empty).length > 0, 'an empty answer is wrong');
assert(same(readPuzzle(writePuzzle(document, 'json')).puzzle, own), 'JSON gives a puzzle back');
const reviewed = review(own, { redundant: true });
if (reviewed.status === 'unique') reviewed.redundant?.map((clue) => nameOf(own, clue));

for (const genre of GENRES) {
  const difficulty: Level = LEVELS.find((level) => genre.fewestCells[level] <= 100) ?? 'easy';
  const request: GenerateRequest = { genre: genre.name, difficulty, seed: 'program' };
  const made: SeededPuzzle = generate(request);
  const { puzzle, answer, code } = made;
  const name: GenreName = puzzle.genre;
  assert(name === genre.name && genre.rules.length > 0, `${name} has its name and rules`);
  assert(same(reprint(code).puzzle, puzzle), `${name} is reprinted`);
  assert(same(generate({ ...request, options: made.options }).puzzle, puzzle), `${name} follows its seed`);
  assert(puzzleToSvg(made, { answer: true, labels: true }).startsWith('<svg'), `${name} is drawn`);
  assert(puzzle.clues.every(({ cell }) => cellName(puzzle, cell) !== ''), `${name} lists its clues`);
  assert([puzzle.walls, puzzle.rowTotals, answer.shaded, answer.lines].every(Array.isArray), `${name} has lists`);
  assert(check(puzzle, answer).length === 0 && same(solve(puzzle), { status: 'unique', answer }), `${name} is solved`);

  const rated = grade(puzzle);
  assert(rated.status === 'unique' && STARS[rated.difficulty] === STARS[difficulty], `${name} is graded`);
  const explained = explain(puzzle);
  assert(explained.status === 'unique' && explained.steps.map(countOf).length > 0, `${name} is explained`);
  assert(hint(puzzle, marks).status === 'step', `${name} has a hint`);

  for (const format of ['text', 'url', 'json'] satisfies Format[]) {
    assert(same(readPuzzles(writePuzzle(made, format))[0].puzzle, puzzle), `${name} is read as ${format}`);
  }
  const json: PuzzleJson = JSON.parse(writePuzzle(made, 'json'));
  for await (const entry of streamPuzzles([json.url])) assert(same(entry.document?.puzzle, puzzle), `${name} has a url`);

  for (const { name: option, values, mostCells = Infinity } of genre.options) {
    if (mostCells < 100) continue;
    const options = { [option]: values[values.length - 1] };
    for await (const other of generateMany({ ...request, options, count: 1 }))
      assert(other.options[option] === options[option], `${name} takes ${option}`);
  }
}

const selection: Selection = { genre: GENRES.map(({ name }) => name), difficulty: 'easy', count: GENRES.length };
export const recipe: Recipe = { title: 'All', sections: [selection] };
assert((await makePuzzles(selection, { seed: 'program' })).length === GENRES.length, 'a selection is made');

try {
  generate({ genre: 'no such genre' });
} catch (error) {
  console.log(error instanceof PencilpressError && error.kind, GENRES.slice(0, 5).map(({ name }) => name).join());
}
