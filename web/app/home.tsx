import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GENRES } from '../../src/genres/catalogue.ts';
import { writeAppLink } from '../../src/play/link.ts';
import { latestFirst } from '../../src/play/store.ts';
import type { Scene } from '../../src/scene/scene.ts';
import { Picture } from '../board/picture.tsx';
import { Icon } from '../ui/icon.tsx';
import { Cards } from './saved/cards.tsx';
import { useSaved } from './saved/use-saved.ts';

const MOST_UNFINISHED_SHOWN = 3;

/** Holds a picture's place until they are loaded. */
const BLANK: Scene = { x: 0, y: 0, width: 1, height: 1, shapes: [] };

const thumbnails = signal<Readonly<Record<string, Scene>>>({});

function loadThumbnails(): void {
  // The update notice reports a script that fails to load.
  import('virtual:thumbnails').then(
    (loaded) => (thumbnails.value = loaded.default),
    () => {},
  );
}

export function HomePage(): JSX.Element {
  const { lists } = useSaved();
  useEffect(loadThumbnails, []);
  const unfinished = lists ? [...lists.unsolved, ...lists.drafts].sort(latestFirst) : [];
  return (
    <div class="home">
      <div class="lead">
        <h1>A fresh puzzle, whenever you like</h1>
        <p>Pencil puzzles from easy to expert. Each has exactly one answer, and none needs a guess.</p>
      </div>
      <ul class="genres" aria-label="Genres">
        {GENRES.map(({ name, title, summary }) => (
          <li>
            <a href={writeAppLink({ page: 'make', genre: name })}>
              <Picture scene={thumbnails.value[name] ?? BLANK} />
              <div>
                <h2>{title}</h2>
                <p>{summary}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
      {unfinished.length > 0 && (
        <section class="stack">
          <h2>Carry on</h2>
          <Cards items={unfinished.slice(0, MOST_UNFINISHED_SHOWN)} />
        </section>
      )}
      <div class="invitations">
        <a href={writeAppLink({ page: 'print' })}>
          <Icon name="print" />
          <h2>Print</h2>
          <p>A sheet for the train, a different one for each pupil, or a whole book with its answers.</p>
        </a>
        <a href={writeAppLink({ page: 'set' })}>
          <Icon name="pencil" />
          <h2>Set your own</h2>
          <p>Draw a grid or paste a link, and see how many answers it has and how hard it is.</p>
        </a>
      </div>
    </div>
  );
}
