import type { Task } from '../../../base/control.ts';
import { PencilpressError } from '../../../base/errors.ts';
import type { Level } from '../../../base/levels.ts';
import type { Made, Order } from '../../../generate/order.ts';
import type { Random } from '../../../generate/random.ts';
import { figureIn, holesAround } from '../../../geometry/silhouette.ts';
import { adjacencyOf } from '../../../geometry/tiling.ts';
import { ringsIn, tilingOf } from '../../../geometry/tilings.ts';
import { type Puzzle, puzzleOf } from '../../../puzzle/puzzle.ts';
import { edgesAtHoles, endClues } from '../parts.ts';
import { levelOf, scoreOf, wrongTurns } from '../rating.ts';
import { Search, Survey } from '../survey.ts';
import { outlineNamed } from './outlines.ts';
import { reroute } from './reroute.ts';
import { TEXTURES } from './textures.ts';

/** The scores to aim at. They keep clear of the levels' borders, so that neighbouring levels feel different. */
const AIMS: Readonly<Record<Level, readonly [least: number, most: number]>> = {
  easy: [25, 54],
  medium: [68, 92],
  hard: [110, 140],
  expert: [162, 220],
};

/** After so many moves any score of the level will do, and after the most another tree is grown. */
const ENOUGH_MOVES = 25;
const MOST_MOVES = 60;
/** A picture that has not given the level after so many trees has no room for it. */
const MOST_TREES = 300;
const FEWEST_PICTURE_CELLS = 8;
const ROOMY = 60;

/** The maze's cells, with no walls yet. */
function groundOf({ grid, options, picture }: Order): Puzzle {
  const shape = String(options.shape);
  if (shape !== 'outline') return puzzleOf('maze', grid, { shape });
  const holes = holesAround(picture ? figureIn(picture) : outlineNamed(String(options.outline)), grid);
  if (picture && grid.cellCount - holes.length < FEWEST_PICTURE_CELLS) throw tooThin(grid, 'a maze');
  return puzzleOf('maze', grid, holes.length > 0 ? { shape, holes } : { shape: 'square' });
}

function tooThin({ width, height }: Order['grid'], wanted: string): PencilpressError {
  return new PencilpressError(
    'option',
    `At ${width}x${height} the picture has no room for ${wanted}. Take a larger size or a bolder picture.`,
  );
}

/** Two cells as far apart as can be, which lie on the rim. Rings are entered from the rim and end in the middle. */
function chooseEnds(
  ground: Puzzle,
  open: Search,
  atHoles: Uint8Array,
  root: number,
  random: Random,
): number[] {
  if (ground.shape === 'rings') {
    const [rim] = ringsIn(ground).slice(-1);
    return [rim.first + random.below(rim.count), 0];
  }
  const farthest = (cell: number): number => open.from(cell, atHoles).order[open.reached - 1];
  const first = farthest(root);
  return [first, farthest(first)].sort((a, b) => a - b);
}

/** Moves walls until the score is within the aim, or as near as it gets, and returns that score. */
function steer(
  surveys: Survey[],
  closed: Uint8Array,
  rate: (survey: Survey) => number,
  order: Order,
): number {
  const { level, random } = order;
  const [least, most] = AIMS[level];
  const aim = least + random.below(most - least);
  let score = rate(surveys[0]);
  let hasHelped = true;
  for (let move = 0; move < MOST_MOVES && (score < least || score > most); move++) {
    if (move >= ENOUGH_MOVES && levelOf(score) === level) break;
    const [current, trial] = surveys;
    const change = Math.round((current.route.length * (aim - score)) / Math.max(score, 10));
    const moved = reroute(current, closed, change, !hasHelped, random);
    const next = rate(trial);
    hasHelped = Math.abs(next - aim) < Math.abs(score - aim);
    if (hasHelped || next === score) {
      score = next;
      surveys.reverse();
    } else for (const edge of moved) closed[edge] ^= 1;
  }
  return score;
}

export function* attempt(order: Order): Task<Made | null> {
  const { level, options, random } = order;
  const ground = groundOf(order);
  const tiling = tilingOf(ground);
  const atHoles = edgesAtHoles(ground);
  const isHole = new Uint8Array(tiling.cellCount);
  for (const hole of ground.holes ?? []) isHole[hole] = 1;
  const open = new Search(tiling);
  // The first is of the maze as it stands, and the second of the last move that was tried.
  const surveys = [new Survey(tiling), new Survey(tiling)];

  for (let tree = 0; tree < MOST_TREES; tree++) {
    let root = random.below(tiling.cellCount);
    while (isHole[root]) root = random.below(tiling.cellCount);
    const [start, finish] = chooseEnds(ground, open, atHoles, root, random);
    const closed = new Uint8Array(tiling.edgeCount).fill(1);
    TEXTURES[String(options.texture)]({ adjacency: adjacencyOf(tiling), isHole, root, closed, random });
    yield 0.5;
    open.from(finish, atHoles);
    const rate = (survey: Survey): number =>
      scoreOf(wrongTurns(survey.between(start, finish, closed), open), survey, open);
    if (levelOf(steer(surveys, closed, rate, order)) !== level) continue;
    const { route, reached } = surveys[0];
    // A route through most of the cells leaves few to get lost in. In a tiny or thin figure there is no other.
    if (reached >= ROOMY && !order.picture && 5 * route.length > 3 * reached) continue;
    const walls: number[] = [];
    for (let edge = 0; edge < closed.length; edge++) if (closed[edge] && !atHoles[edge]) walls.push(edge);
    const puzzle = { ...ground, clues: endClues(start, finish), walls };
    return { puzzle, answer: { shaded: [], lines: surveys[0].lines() } };
  }
  if (order.picture) throw tooThin(order.grid, `a maze that is ${level}`);
  return null;
}
