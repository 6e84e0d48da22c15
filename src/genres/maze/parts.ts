// What is printed on a maze, and what is written on it.
import { refuseInput } from '../../base/errors.ts';
import { listed } from '../../base/wording.ts';
import { cellName } from '../../geometry/names.ts';
import { beyond, edgesAround, endsOf } from '../../geometry/tiling.ts';
import { hasSquareCells, placeName, SHAPES, tilingOf } from '../../geometry/tilings.ts';
import { clauses, INK, type Layer, numbered } from '../../puzzle/layer.ts';
import { cellClues, type Part, validatePlaces } from '../../puzzle/parts.ts';
import type { Clue, Puzzle } from '../../puzzle/puzzle.ts';

export const START = 'S';
export const FINISH = 'F';

/** Past Z, labels would need larger cells than the maze does. */
const LONGEST_LABELLED = 26;

export function endClues(start: number, finish: number): Clue[] {
  return [
    { cell: start, value: null, symbol: START },
    { cell: finish, value: null, symbol: FINISH },
  ].sort((a, b) => a.cell - b.cell);
}

export function endsIn({ clues: [first, second] }: Puzzle): [start: number, finish: number] {
  return first.symbol === START ? [first.cell, second.cell] : [second.cell, first.cell];
}

/** 1 for each edge of the tiling that has a hole at one end or both. */
export function edgesAtHoles(puzzle: Puzzle): Uint8Array {
  const tiling = tilingOf(puzzle);
  const found = new Uint8Array(tiling.edgeCount);
  for (const hole of puzzle.holes ?? []) for (const edge of edgesAround(tiling, hole)) found[edge] = 1;
  return found;
}

/** 1 for each edge that cannot be crossed. */
export function closedEdges(puzzle: Puzzle): Uint8Array {
  const closed = edgesAtHoles(puzzle);
  for (const wall of puzzle.walls) closed[wall] = 1;
  return closed;
}

export function validateShape(puzzle: Puzzle): void {
  const { shape, holes } = puzzle;
  if (!SHAPES.some((known) => known === shape))
    refuseInput(`A maze's shape must be ${listed(SHAPES, 'or')}.`);
  if (holes !== undefined) validatePlaces(holes, tilingOf(puzzle).cellCount, 'holes', 'cells');
  if (shape === 'outline' ? !holes?.length : holes !== undefined)
    refuseInput('A maze has holes just if its shape is "outline".');
}

export const LAYOUT: Part = {
  fields: ['shape', 'holes', 'walls', 'clues'],
  blank: ({ width, height }) => ({ shape: 'square', clues: endClues(0, width * height - 1) }),
  validate(puzzle, title) {
    validateShape(puzzle);
    const { cellCount, edgeCount } = tilingOf(puzzle);
    validatePlaces(puzzle.walls, edgeCount, 'walls', 'edges');
    const atHoles = edgesAtHoles(puzzle);
    if (puzzle.walls.some((wall) => atHoles[wall]))
      refuseInput('A wall must stand between two cells, not beside a hole.');
    const { clues, holes } = puzzle;
    const symbols = clues.map((clue) => (clue?.value === null ? clue.symbol : '')).join();
    const isPair = symbols === `${START},${FINISH}` || symbols === `${FINISH},${START}`;
    if (!isPair || clues[0].cell === clues[1].cell)
      refuseInput(
        `A maze needs one start (${START}) and one finish (${FINISH}), in two cells, and no other clue.`,
      );
    cellClues({ extras: ['symbol'] }).validate(puzzle, title);
    if (clues.some(({ cell }) => cell >= cellCount || holes?.includes(cell)))
      refuseInput('The start and the finish must be in cells of the maze.');
  },
};

export function isLabelled(puzzle: Puzzle): boolean {
  return hasSquareCells(puzzle) && Math.max(puzzle.width, puzzle.height) <= LONGEST_LABELLED;
}

export function nameOf(puzzle: Puzzle, cell: number): string {
  const [start, finish] = endsIn(puzzle);
  if (cell === start || cell === finish) return cell === start ? 'the start' : 'the finish';
  return isLabelled(puzzle) ? cellName(puzzle, cell) : placeName(puzzle, cell);
}

/** The cells that lines lead through from the start, as far as the finish or until they end. */
export function trailOf(puzzle: Puzzle, isLine: (edge: number) => boolean): number[] {
  const tiling = tilingOf(puzzle);
  const [start, finish] = endsIn(puzzle);
  const trail = new Set([start]);
  for (const cell of trail) {
    const edge = edgesAround(tiling, cell).find(
      (each) => isLine(each) && !trail.has(beyond(tiling, each, cell)),
    );
    if (edge !== undefined && cell !== finish) trail.add(beyond(tiling, edge, cell));
  }
  return [...trail];
}

export function routeLayer(puzzle: Puzzle): Layer {
  const tiling = tilingOf(puzzle);
  const names = (edge: number): string[] => endsOf(tiling, edge).map((cell) => nameOf(puzzle, cell));
  const between = (edge: number): string => `between ${names(edge).join(' and ')}`;
  return {
    ...numbered(tiling.edgeCount, 'edge'),
    lists: ['lines'],
    cellsOf: (edge) => endsOf(tiling, edge),
    subject: (edge) => `the gap ${between(edge)}`,
    facts: (lines) =>
      clauses([lines, (edges) => `the route passes ${listed(edges.map((edge) => names(edge)[1]))}`]),
    describeMark: (edge, mark) => `${mark === INK ? 'Line' : 'No line'} ${between(edge)}`,
    describeCell: (cell, markAt) =>
      edgesAround(tiling, cell).some((edge) => markAt(edge) === INK) ? ['line'] : [],
  };
}
