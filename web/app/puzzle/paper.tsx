import type { JSX } from 'preact';
import { ABOUT } from '../../../src/genres/catalogue.ts';
import { drawPuzzle } from '../../../src/genres/drawings.ts';
import type { PrintPuzzle } from '../../../src/print/puzzles.ts';
import { GREYS } from '../../../src/render/palette.ts';
import { Picture } from '../../board/picture.tsx';
import { sizeAndLevel } from './facts.ts';
import { Rules } from './guide.tsx';

/** All that the browser's own Print puts on paper. */
export function Paper({ puzzle, answer, title, difficulty, code }: PrintPuzzle): JSX.Element {
  const genre = ABOUT[puzzle.genre].title;
  return (
    <div class="paper">
      <div class="heading">
        <h1>{title ?? genre}</h1>
        <p>
          {title && `${genre} · `}
          {sizeAndLevel(puzzle, difficulty)}
        </p>
      </div>
      <Rules puzzle={puzzle} />
      <Picture scene={drawPuzzle(puzzle, { answer })} palette={GREYS} />
      {code && (
        <p class="aside">
          Reprint code <code>{code}</code>
        </p>
      )}
    </div>
  );
}
