import type { Control, Task } from '../base/control.ts';
import type { Blueprint } from '../generate/blueprint.ts';
import { buildPuzzle } from './build.ts';
import { writeCode } from './code.ts';
import { Turn } from './turn.ts';
import type { Level } from '../base/levels.ts';
import type { OptionValue } from '../generate/offer.ts';
import type { Answer, Puzzle } from '../puzzle/puzzle.ts';
import { loadGenre } from '../genres/loaded.ts';

export interface GeneratedPuzzle {
  readonly puzzle: Puzzle;
  readonly answer: Answer;
  readonly difficulty: Level;
  /** Every option of the genre, defaults included. */
  readonly options: Readonly<Record<string, OptionValue>>;
  /** Rebuilds this puzzle alone, in this and every later release. Empty for one that is made from a picture. */
  readonly code: string;
}

/** Builds puzzles on this thread or on others. */
export interface Maker {
  /** How many puzzles may be asked for at once. */
  readonly parallel: number;
  /** A maker on another thread may ignore `control`. */
  make(blueprint: Blueprint, control?: Control): Promise<GeneratedPuzzle>;
}

function* making(blueprint: Blueprint, { signal, onProgress }: Control): Task<GeneratedPuzzle> {
  signal?.throwIfAborted();
  const task = buildPuzzle(blueprint);
  let step = task.next();
  for (; !step.done; step = task.next()) {
    onProgress?.(step.value);
    yield step.value;
    signal?.throwIfAborted();
  }
  onProgress?.(1);
  const { puzzle, answer } = step.value;
  const { difficulty, options } = blueprint;
  return { puzzle, answer, difficulty, options, code: blueprint.picture ? '' : writeCode(blueprint) };
}

export function makeNow(blueprint: Blueprint, control: Control = {}): GeneratedPuzzle {
  const task = making(blueprint, control);
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Works on the calling thread, in turns. */
export function localMaker(): Maker {
  const turn = new Turn();
  return {
    parallel: 1,
    async make(blueprint, control = {}) {
      await loadGenre(blueprint.genre);
      const task = making(blueprint, control);
      for (;;) {
        if (turn.isOver()) await turn.next();
        const step = task.next();
        if (step.done) return step.value;
      }
    },
  };
}
