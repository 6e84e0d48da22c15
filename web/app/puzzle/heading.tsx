import type { ComponentChildren, JSX } from 'preact';
import type { Difficulty } from '../../../src/base/levels.ts';
import { ABOUT } from '../../../src/genres/catalogue.ts';
import type { Puzzle } from '../../../src/puzzle/puzzle.ts';
import { sizeAndLevel } from './facts.ts';

interface HeadingProps {
  readonly puzzle: Puzzle;
  /** Without it, the genre is the title. */
  readonly title?: string;
  readonly difficulty?: Difficulty;
  readonly children?: ComponentChildren;
}

export function Heading({ puzzle, title, difficulty, children }: HeadingProps): JSX.Element {
  const genre = ABOUT[puzzle.genre].title;
  return (
    <div class={title ? 'heading titled' : 'heading'}>
      <h1>{title ?? genre}</h1>
      <p>
        {title && `${genre} · `}
        {sizeAndLevel(puzzle, difficulty)}
      </p>
      {children}
    </div>
  );
}
