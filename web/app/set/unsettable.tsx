import type { JSX } from 'preact';
import { ABOUT } from '../../../src/genres/catalogue.ts';
import { writeAppLink } from '../../../src/play/link.ts';
import type { Puzzle } from '../../../src/puzzle/puzzle.ts';
import { Note } from '../../ui/note.tsx';

/** For a puzzle whose genre has no setter's tools. */
export function Unsettable({ puzzle, title }: { puzzle: Puzzle; title?: string }): JSX.Element {
  const link = { puzzle, details: { title } };
  return (
    <Note tone="plain">
      <p>
        {ABOUT[puzzle.genre].title} has no editor, but you can{' '}
        <a href={writeAppLink({ page: 'play', ...link })}>play this puzzle</a> or{' '}
        <a href={writeAppLink({ page: 'print', ...link })}>print it</a>.
      </p>
    </Note>
  );
}
