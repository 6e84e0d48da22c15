import { type Board, type Violation, violation } from '../../checks/board.ts';
import { endsOf } from '../../geometry/tiling.ts';
import { tilingOf } from '../../geometry/tilings.ts';
import { endsIn, nameOf } from './parts.ts';

export function check({ puzzle, lines, walls }: Board): Violation[] {
  const tiling = tilingOf(puzzle);
  const [start, finish] = endsIn(puzzle);
  const holes = new Set(puzzle.holes);
  const name = (cell: number): string => nameOf(puzzle, cell);
  const found: Violation[] = [];
  const joined = new Map<number, number[]>();
  for (const edge of lines) {
    const ends = endsOf(tiling, edge);
    if (walls.has(edge) || ends.some((cell) => holes.has(cell)))
      found.push(
        violation('through-wall', `The line crosses the wall between ${ends.map(name).join(' and ')}.`, ends),
      );
    ends.forEach((cell, at) => joined.set(cell, [...(joined.get(cell) ?? []), ends[1 - at]]));
  }
  for (const [cell, { length }] of joined) {
    if (length > (cell === start || cell === finish ? 1 : 2))
      found.push(violation('route-branches', `The line branches at ${name(cell)}.`, [cell]));
  }
  const reached = new Set([start]);
  for (const cell of reached) for (const next of joined.get(cell) ?? []) reached.add(next);
  if (!reached.has(finish)) {
    const last = [...reached][reached.size - 1];
    return [
      ...found,
      violation('route-stops', `The line stops at ${name(last)}, short of the finish.`, [last]),
    ];
  }
  const stray = [...joined.keys()].filter((cell) => !reached.has(cell));
  if (stray.length > 0)
    found.push(violation('stray-line', `The line at ${name(stray[0])} is no part of the route.`, stray));
  return found;
}
