import type { Board, Violation } from '../../checks/board.ts';
import { cutOff, shadedClues, touchingShaded, wrongViews } from '../../checks/common.ts';

export function check(board: Board): Violation[] {
  return [
    ...shadedClues(board, 'shaded'),
    ...touchingShaded(board),
    ...cutOff(board, board.unshadedAmong(board.cells), 'unshaded-divided', 'unshaded'),
    ...wrongViews(board),
  ];
}
