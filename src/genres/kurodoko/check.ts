import type { Board, Violation } from '../board.ts';
import { cutOff, shadedClues, touchingShaded, wrongViews } from '../common-checks.ts';

export function check(board: Board): Violation[] {
  return [
    ...shadedClues(board, 'shaded'),
    ...touchingShaded(board),
    ...cutOff(board, board.unshadedAmong(board.cells), 'unshaded-divided', 'unshaded'),
    ...wrongViews(board),
  ];
}
