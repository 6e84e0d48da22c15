import { useEffect, useState } from 'preact/hooks';
import { canPlay, loadPlay } from '../../src/genres/loaded.ts';
import type { GenreName } from '../../src/puzzle/puzzle.ts';

/** Whether puzzles of these genres can be drawn and played yet. If not, it loads them and renders again. */
export function usePlay(...genres: GenreName[]): boolean {
  const [, setLoaded] = useState({});
  const isReady = genres.every(canPlay);
  useEffect(() => {
    // The update notice reports a script that fails to load.
    if (!isReady)
      Promise.all(genres.map(loadPlay)).then(
        () => setLoaded({}),
        () => {},
      );
  }, [isReady, genres.join()]);
  return isReady;
}
