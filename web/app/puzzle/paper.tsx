import type { JSX } from 'preact';
import { drawPuzzle } from '../../../src/genres/draw.ts';
import type { PrintPuzzle } from '../../../src/print/puzzles.ts';
import { GREYS } from '../../../src/render/palette.ts';
import { Picture } from '../../board/picture.tsx';
import { Rules } from './guide.tsx';
import { Heading } from './heading.tsx';

/** All that the browser's own Print puts on paper. */
export function Paper({ puzzle, answer, title, difficulty, code }: PrintPuzzle): JSX.Element {
  return (
    <div class="paper">
      <Heading puzzle={puzzle} title={title} difficulty={difficulty} />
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
