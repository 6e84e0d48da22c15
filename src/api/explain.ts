import { DIFFICULTIES } from '../base/levels.ts';
import { answerOf } from '../deduce/model.ts';
import { narrate } from '../deduce/narrate.ts';
import { scoreOf } from '../deduce/score.ts';
import type { Step } from '../deduce/step.ts';
import type { Move, Walker } from '../deduce/walker.ts';
import type { Puzzle } from '../grid/puzzle.ts';
import { startClock } from './clock.ts';
import type { Explanation, Grade, SolveOptions } from './results.ts';
import { validatePuzzle } from './validate.ts';
import { startWalk } from './walk.ts';

/** Finds a puzzle's level and score, and counts the techniques on the easiest path through it. */
export function grade(puzzle: Puzzle, options: SolveOptions = {}): Grade {
  validatePuzzle(puzzle);
  const timeIsUp = startClock(options);
  const walker = startWalk(puzzle, timeIsUp);
  return 'status' in walker ? walker : walkThrough(walker, timeIsUp, options);
}

/** Like `grade`, with the answer and every step in words. */
export function explain(puzzle: Puzzle, options: SolveOptions = {}): Explanation {
  validatePuzzle(puzzle);
  const timeIsUp = startClock(options);
  const walker = startWalk(puzzle, timeIsUp);
  if ('status' in walker) return walker;
  const steps: Step[] = [];
  const graded = walkThrough(walker, timeIsUp, options, (move) => steps.push(narrate(walker, move)));
  if (graded.status !== 'unique') return graded;
  return { ...graded, answer: answerOf(walker.voice.grid, walker.deducer.answer), steps };
}

function walkThrough(
  walker: Walker,
  timeIsUp: () => boolean,
  { onProgress }: SolveOptions,
  onMove?: (move: Move) => void,
): Grade {
  const { store } = walker.deducer;
  const moves: Move[] = [];
  const techniques: Record<string, number> = {};
  let hardest = 0;
  for (let near = 0; store.openCount > 0; ) {
    if (timeIsUp()) return { status: 'timeout' };
    const move = walker.next(near);
    onMove?.(move);
    walker.mark(move.literals);
    moves.push(move);
    techniques[move.technique.name] = (techniques[move.technique.name] ?? 0) + 1;
    hardest = Math.max(hardest, DIFFICULTIES.indexOf(move.level));
    [near] = walker.voice.cellsOf(move.literals);
    onProgress?.(store.visible / store.value.length);
  }
  return { status: 'unique', difficulty: DIFFICULTIES[hardest], score: scoreOf(moves), techniques };
}
