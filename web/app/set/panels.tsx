import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { withVariant } from '../../../src/controls/edits.ts';
import { ABOUT, emptyPuzzle, GENRES, newestOffer } from '../../../src/genres/catalogue.ts';
import { newDraft } from '../../../src/play/draft.ts';
import { writeAppLink } from '../../../src/play/link.ts';
import type { GenreName } from '../../../src/puzzle/puzzle.ts';
import { Button } from '../../ui/button.tsx';
import { Select, TextField, Tick } from '../../ui/fields.tsx';
import { Panel } from '../../ui/panel.tsx';
import { sidesBetween } from '../puzzle/order.ts';
import { Cards } from '../saved/cards.tsx';
import { useStored } from '../storage.ts';
import { allDrafts } from './draft-session.ts';
import { canSet, type Editor } from './editor.ts';
import { turnTo } from './use-editor.ts';

const SMALLEST_SIDE = 2;
const MOST_DRAFTS_SHOWN = 3;

interface GenreProps {
  readonly label: string;
  readonly value: GenreName;
  readonly onChange: (genre: GenreName) => void;
}

export function GenreField(props: GenreProps): JSX.Element {
  const names = GENRES.map(({ name }) => name).filter(canSet);
  return <Select {...props} values={names} nameOf={(name) => ABOUT[name].title} />;
}

export function GridPanel({ editor }: { editor: Editor }): JSX.Element {
  const { puzzle, title } = editor.draft;
  const { width, height, genre } = puzzle;
  const sides = sidesBetween(
    Math.min(SMALLEST_SIDE, width, height),
    Math.max(newestOffer(ABOUT[genre]).sides.most, width, height),
  );
  return (
    <Panel title="Grid">
      <GenreField label="Genre" value={genre} onChange={(name) => editor.reshape({ genre: name })} />
      <div class="pair">
        <Select
          label="Width"
          value={width}
          values={sides}
          onChange={(side) => editor.reshape({ width: side })}
        />
        <Select
          label="Height"
          value={height}
          values={sides}
          onChange={(side) => editor.reshape({ height: side })}
        />
      </div>
      {ABOUT[genre].variants.map(({ name, rule }) => (
        <Tick
          label={rule}
          value={puzzle.variants.includes(name)}
          onChange={(applies) => editor.commit(withVariant(puzzle, name, applies))}
        />
      ))}
      <TextField
        label="Title"
        placeholder="Optional"
        value={title}
        onChange={(text) => editor.retitle(text)}
      />
    </Panel>
  );
}

export function DraftsPanel({ editor }: { editor: Editor }): JSX.Element {
  const { id, puzzle, savedAt } = editor.draft;
  const [stored] = useStored(allDrafts);
  const others = useMemo(() => allDrafts().filter((draft) => draft.id !== id), [id, stored]);
  const isSaved = savedAt > 0 && !editor.session.storageProblem.value;

  function begin(): void {
    turnTo(editor, newDraft(emptyPuzzle(puzzle.genre, puzzle)));
    if (isSaved) editor.remark.value = 'This is a new draft. The last one is kept under Drafts.';
  }

  return (
    <Panel title="Drafts">
      <p class="aside">
        {isSaved ? 'This draft is saved in this browser.' : 'A draft is saved from its first change.'}
      </p>
      {others.length > 0 && <Cards items={others.slice(0, MOST_DRAFTS_SHOWN)} />}
      <div class="row spread">
        <Button onClick={begin}>New draft</Button>
        <a class="onward" href={writeAppLink({ page: 'games' })}>
          All drafts, and backup
        </a>
      </div>
    </Panel>
  );
}
