import { type Board, type Violation, violation } from '../../checks/board.ts';
import { cutOff, shadedClues, wrongViews } from '../../checks/common.ts';

function enclosedRock(board: Board): Violation[] {
  return board
    .groups(board.shadedAmong(board.cells))
    .filter((group) => !group.some((cell) => board.grid.onBorder[cell]))
    .map((group) => {
      const message = `The outside area at ${board.name(group[0])} does not reach the edge of the grid.`;
      return violation('outside-enclosed', message, group);
    });
}

export function check(board: Board): Violation[] {
  const inside = board.unshadedAmong(board.cells);
  return [
    ...shadedClues(board, 'outside'),
    ...(inside.length === 0 ? [violation('no-cave', 'No cell is inside.', [])] : []),
    ...cutOff(board, inside, 'unshaded-divided', 'inside'),
    ...enclosedRock(board),
    ...wrongViews(board),
  ];
}
