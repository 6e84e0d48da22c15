import { useMemo, useRef } from 'preact/hooks';
import { type Draft, listDrafts } from '../../../src/play/draft.ts';
import { winningAnswer } from '../../../src/play/game.ts';
import { Shelf, type ShelvedGame } from '../../../src/play/shelf.ts';
import type { TextStore, Unreadable } from '../../../src/play/store.ts';
import { usePlay } from '../../ui/use-play.ts';
import { useStored } from '../storage.ts';

interface Lists {
  readonly unsolved: ShelvedGame[];
  readonly solved: ShelvedGame[];
  readonly drafts: Draft[];
  readonly unreadable: Unreadable[];
}

function readAll(store: TextStore): Omit<Lists, 'solved' | 'unsolved'> & { games: ShelvedGame[] } {
  const { games, unreadable } = new Shelf(store).list();
  const { drafts, unreadable: others } = listDrafts(store);
  return { games, drafts, unreadable: [...unreadable, ...others] };
}

/** All games and drafts. While a genre of theirs is loading, the lists stay as they were, if there are any. */
export function useSaved(): { lists?: Lists; isSwitchedOff: boolean; refresh: () => void } {
  const [found, refresh] = useStored(readAll);
  const { games = [], drafts = [], unreadable = [] } = found ?? {};
  const puzzles = [...games.map(({ game }) => game), ...drafts].map(({ puzzle }) => puzzle);
  const isReady = usePlay(...new Set(puzzles.map(({ genre }) => genre)));
  const lists = useRef<Lists>(undefined);
  lists.current = useMemo(() => {
    if (!isReady) return lists.current;
    const solved = new Set(games.filter(({ game }) => winningAnswer(game)));
    return { solved: [...solved], unsolved: games.filter((game) => !solved.has(game)), drafts, unreadable };
  }, [found, isReady]);
  return { lists: lists.current, isSwitchedOff: !found, refresh };
}
