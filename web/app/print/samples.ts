import { useEffect, useState } from 'preact/hooks';
import type { GeneratedPuzzle } from '../../../src/api/make.ts';
import type { Group } from '../../../src/print/selection.ts';
import { PER_PAGE } from '../../../src/print/settings.ts';
import { sampling } from '../../work/workers.ts';

/** A page's worth is quick to make up to this many cells. Larger grids get one. */
const QUICK_CELLS = 150;
/** Kinds that have no sample by then show as empty grids. */
const PATIENCE_MS = 20_000;

/** By kind. They outlive the page. */
const made = new Map<string, GeneratedPuzzle[]>();

/** Puzzles of the very kinds that will be printed, as far as they have been made. */
export function useSamples(groups: readonly Group[]): { samples: GeneratedPuzzle[]; isMaking: boolean } {
  const kinds = new Map(groups.map(({ kind }) => [JSON.stringify(kind), kind]));
  const wanted = [...kinds.keys()].join();
  const [, setArrived] = useState({});
  const [finished, setFinished] = useState('');

  useEffect(() => {
    const run = new AbortController();
    const timer = setTimeout(() => run.abort(), PATIENCE_MS);
    let isWanted = true;
    async function makeAll(): Promise<void> {
      for (let place = 0; place < Math.max(...PER_PAGE); place++) {
        for (const [key, kind] of kinds) {
          const known = made.get(key) ?? [];
          if (known.length > place || (place > 0 && kind.width * kind.height > QUICK_CELLS)) continue;
          made.set(key, [...known, await sampling.run((press) => press.sample(kind, place), run.signal)]);
          setArrived({});
        }
      }
    }
    // Whatever stops the samples, the preview does without them.
    void makeAll()
      .catch(() => {})
      .then(() => isWanted && setFinished(wanted));
    return () => {
      isWanted = false;
      clearTimeout(timer);
      run.abort();
    };
  }, [wanted]);

  return { samples: [...kinds.keys()].flatMap((key) => made.get(key) ?? []), isMaking: finished !== wanted };
}
