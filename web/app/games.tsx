import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ABOUT } from '../../src/genres/catalogue.ts';
import { drawPuzzle } from '../../src/genres/draw.ts';
import { describeTime } from '../../src/play/describe.ts';
import { winningAnswer } from '../../src/play/game.ts';
import { writeAppLink } from '../../src/play/link.ts';
import { marksOnSheet } from '../../src/play/slots.ts';
import type { Shelf, ShelvedGame, UnreadableGame } from '../../src/play/shelf.ts';
import { Picture } from '../board/picture.tsx';
import { openShelf } from '../player/session.ts';
import { Button } from '../ui/button.tsx';
import { Note, Problem } from '../ui/note.tsx';
import { download } from './download.ts';
import { blueprintOf, sizeAndLevel } from './puzzle/facts.ts';
import { usePlay } from '../ui/use-play.ts';

const MOST_SOLVED_SHOWN = 24;

interface Contents {
  readonly unsolved: ShelvedGame[];
  readonly solved: ShelvedGame[];
  readonly unreadable: UnreadableGame[];
  readonly problem?: string;
}

type Remove = (entries: readonly { key: string }[], question: string) => void;

type Listing = ReturnType<Shelf['list']> & Pick<Contents, 'problem'>;

function readShelf(): Listing {
  try {
    return openShelf().list();
  } catch {
    return {
      games: [],
      unreadable: [],
      problem: 'The browser’s storage is switched off, so games cannot be saved.',
    };
  }
}

export function useShelf(): Contents & { isReady: boolean; remove: Remove } {
  const [contents, setContents] = useState(readShelf);
  useEffect(() => {
    const refresh = (): void => setContents(readShelf());
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  const remove: Remove = (entries, question) => {
    if (!confirm(question)) return;
    for (const { key } of entries) openShelf().remove(key);
    setContents(readShelf());
  };
  const { games, ...rest } = contents;
  const isReady = usePlay(...new Set(games.map(({ game }) => game.puzzle.genre)));
  const sorted = useMemo(() => {
    const shown = isReady ? games : [];
    const solved = shown.filter(({ game }) => winningAnswer(game));
    return { solved, unsolved: shown.filter((entry) => !solved.includes(entry)) };
  }, [games, isReady]);
  return { ...rest, ...sorted, isReady, remove };
}

function GameCard({ entry, remove }: { entry: ShelvedGame; remove?: Remove }): JSX.Element {
  const { game, details, savedAt } = entry;
  const { puzzle } = game;
  const name = details.title ?? ABOUT[puzzle.genre].title;
  const facts = sizeAndLevel(puzzle, blueprintOf(puzzle, details)?.difficulty);
  const day = new Date(savedAt).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });
  return (
    <li>
      <a href={writeAppLink({ page: 'play', puzzle, details })}>
        <Picture
          scene={drawPuzzle(puzzle, { answer: winningAnswer(game), marks: marksOnSheet(puzzle, game.sheet) })}
        />
        <span>
          <strong>{name}</strong>
          <span>{facts}</span>
          <span>
            {describeTime(game.seconds)} · {day}
          </span>
        </span>
      </a>
      {remove && (
        <Button
          icon="close"
          look="quiet"
          label={`Delete ${name}, ${facts}`}
          onClick={() => remove([entry], `Delete this game of ${name}?`)}
        />
      )}
    </li>
  );
}

export function GameList({ games, remove }: { games: readonly ShelvedGame[]; remove?: Remove }): JSX.Element {
  return (
    <ul class="games">
      {games.map((entry) => (
        <GameCard key={entry.key} entry={entry} remove={remove} />
      ))}
    </ul>
  );
}

export function GamesPage(): JSX.Element | null {
  const { unsolved, solved, unreadable, problem, isReady, remove } = useShelf();
  if (!isReady) return null;
  return (
    <div class="stack wide">
      <div class="lead">
        <h1>Your games</h1>
        <p>Every game is saved in this browser from its first move.</p>
      </div>
      <Problem>{problem}</Problem>
      <section class="stack">
        <h2>In progress</h2>
        {unsolved.length > 0 ? (
          <GameList games={unsolved} remove={remove} />
        ) : (
          <p class="empty">
            Nothing is under way. <a href="#">Pick a puzzle</a>.
          </p>
        )}
      </section>
      {solved.length > 0 && (
        <section class="stack">
          <div class="row spread">
            <h2>Solved ({solved.length})</h2>
            <Button onClick={() => remove(solved, 'Delete all solved games?')}>Delete all solved</Button>
          </div>
          <GameList games={solved.slice(0, MOST_SOLVED_SHOWN)} remove={remove} />
        </section>
      )}
      {unreadable.length > 0 && (
        <section class="stack">
          <h2>Kept, but not readable</h2>
          {unreadable.map((entry) => (
            <Note tone="bad">
              <p>{entry.problem}</p>
              <div class="row">
                <Button onClick={() => download('saved-game.json', new Blob([entry.text]))}>Download</Button>
                <Button onClick={() => remove([entry], 'Delete this game?')}>Delete</Button>
              </div>
            </Note>
          ))}
        </section>
      )}
    </div>
  );
}
