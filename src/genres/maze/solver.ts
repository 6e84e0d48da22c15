import type { Explanation, Graded, Hint, Review, Solution, Unsound } from '../../deduce/results.ts';
import type { Solver } from '../../deduce/solver.ts';
import { NONE } from '../../geometry/grid.ts';
import { endsOf } from '../../geometry/tiling.ts';
import { tilingOf } from '../../geometry/tilings.ts';
import { NO_MARKS } from '../../puzzle/marks.ts';
import type { Answer, Marks, Puzzle } from '../../puzzle/puzzle.ts';
import { closedEdges, edgesAtHoles, endsIn, nameOf } from './parts.ts';
import { levelOf, scoreOf, wrongTurns } from './rating.ts';
import { type Leg, legsOf, stepOf, techniqueOf } from './steps.ts';
import { Search, Survey } from './survey.ts';

interface Solved {
  readonly survey: Survey;
  /** Open edges off the route that join what hangs on two different cells of it. Each gives another route. */
  readonly bypasses: readonly number[];
  readonly solution: Solution;
}

const answerOf = (survey: Survey): Answer => ({ shaded: [], lines: survey.lines() });

function solved(puzzle: Puzzle): Solved {
  const tiling = tilingOf(puzzle);
  const closed = closedEdges(puzzle);
  const survey = new Survey(tiling).between(...endsIn(puzzle), closed);
  const { route, anchor, via } = survey;
  if (route.length === 0) return { survey, bypasses: [], solution: { status: 'none' } };
  const bypasses: number[] = [];
  for (let edge = 0; edge < tiling.edgeCount; edge++) {
    const [near, far] = [tiling.ends[2 * edge], tiling.ends[2 * edge + 1]];
    if (!closed[edge] && anchor[near] !== anchor[far] && via[near] !== edge && via[far] !== edge)
      bypasses.push(edge);
  }
  const answer = answerOf(survey);
  if (bypasses.length === 0) return { survey, bypasses, solution: { status: 'unique', answer } };
  closed[via[route[spanOf(survey, bypasses[0])[1]]]] = 1;
  const other = answerOf(new Survey(tiling).between(...endsIn(puzzle), closed));
  return { survey, bypasses, solution: { status: 'multiple', answer, other } };
}

/** The places at which a bypass leaves the route and rejoins it. */
function spanOf({ tiling, anchor }: Survey, bypass: number): number[] {
  return endsOf(tiling, bypass)
    .map((cell) => anchor[cell])
    .sort((a, b) => a - b);
}

function review(puzzle: Puzzle, listsRedundant: boolean): Review {
  const { survey, bypasses, solution } = solved(puzzle);
  if (solution.status === 'none') return { status: 'none', contradiction: [] };
  if (solution.status === 'unique') return listsRedundant ? { ...solution, redundant: [] } : solution;
  if (solution.status !== 'multiple') return solution;
  const needed = Int32Array.from(survey.route.slice(1), (cell) => survey.via[cell]);
  for (const [from, to] of bypasses.map((bypass) => spanOf(survey, bypass))) needed.fill(NONE, from, to);
  return { ...solution, common: { ...NO_MARKS, lines: [...needed.filter((edge) => edge !== NONE).sort()] } };
}

interface Walk {
  readonly survey: Survey;
  readonly legs: readonly Leg[];
  readonly graded: Graded;
}

function walk<Result>(puzzle: Puzzle, use: (walked: Walk) => Result): Result | Unsound {
  const { survey, solution } = solved(puzzle);
  if (solution.status !== 'unique') return { status: solution.status };
  const open = new Search(survey.tiling).from(endsIn(puzzle)[1], edgesAtHoles(puzzle));
  const turns = wrongTurns(survey, open);
  const score = scoreOf(turns, survey, open);
  const difficulty = levelOf(score);
  const legs = legsOf(survey, turns, difficulty);
  const techniques: Record<string, number> = {};
  for (const { name } of legs.map(techniqueOf)) techniques[name] = (techniques[name] ?? 0) + 1;
  return use({ survey, legs, graded: { status: 'unique', difficulty, score, techniques } });
}

function explanation(puzzle: Puzzle, { survey, legs, graded }: Walk): Explanation {
  return { ...graded, answer: answerOf(survey), steps: legs.map((leg) => stepOf(puzzle, survey, leg)) };
}

/** A wrong turn counts as one mark, however far it was followed. */
function mistakeIn(puzzle: Puzzle, survey: Survey, lines: readonly number[]): Hint | undefined {
  const right = new Set(survey.lines());
  const wrong = lines.filter((edge) => !right.has(edge)).sort((a, b) => a - b);
  if (wrong.length === 0) return undefined;
  const { tiling, steps } = survey;
  const nearness = (cell: number): number => (steps[cell] === NONE ? tiling.cellCount : steps[cell]);
  const [fork] = wrong.flatMap((edge) => endsOf(tiling, edge)).sort((a, b) => nearness(a) - nearness(b));
  const undrawn = new Uint8Array(tiling.edgeCount).fill(1);
  for (const edge of wrong) undrawn[edge] = 0;
  const branch = new Search(tiling).from(fork, undrawn);
  return {
    status: 'mistake',
    reason: `Your line goes the wrong way at ${nameOf(puzzle, fork)}. Go back to there.`,
    cells: [fork],
    marks: { ...NO_MARKS, lines: wrong.filter((edge) => branch.steps[tiling.ends[2 * edge]] !== NONE) },
  };
}

function hint(puzzle: Puzzle, { survey, legs }: Walk, { lines }: Marks): Hint {
  const mistake = mistakeIn(puzzle, survey, lines);
  if (mistake) return mistake;
  const drawn = new Set(lines);
  const from = survey.route.slice(1).findIndex((cell) => !drawn.has(survey.via[cell]));
  const leg = from < 0 ? undefined : legs.find(({ to }) => to > from);
  if (!leg) return { status: 'solved' };
  return {
    status: 'step',
    step: stepOf(puzzle, survey, leg.from === from ? leg : { ...leg, from, turns: [] }),
  };
}

/** Every question takes one pass over the maze, so none looks at the clock. */
export const solver: Solver = {
  solve: (puzzle) => solved(puzzle).solution,
  review,
  grade: (puzzle) => walk(puzzle, ({ graded }) => graded),
  explain: (puzzle) => walk(puzzle, (walked) => explanation(puzzle, walked)),
  hint: (puzzle, marks) => walk(puzzle, (walked) => hint(puzzle, walked, marks)),
};
