import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PencilpressError } from '../../../src/base/errors.ts';
import type { PuzzleDocument } from '../../../src/formats/document.ts';
import { LONGEST_INPUT } from '../../../src/inputs/limits.ts';
import { ABOUT } from '../../../src/genres/catalogue.ts';
import type { GenreName } from '../../../src/puzzle/puzzle.ts';
import { Button } from '../../ui/button.tsx';
import { FileField, Select } from '../../ui/fields.tsx';
import { Problem } from '../../ui/note.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useJob } from '../../work/use-job.ts';
import { reading } from '../../work/workers.ts';

interface OpenProps {
  /** The genre of a typed grid that names none. */
  readonly genre: GenreName;
  readonly onOpen: (document: PuzzleDocument) => void;
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LONGEST_INPUT)
    throw new PencilpressError('limit', `The file is past the limit of ${LONGEST_INPUT / 1e6} MB.`);
  return new Uint8Array(await file.arrayBuffer());
}

export function OpenPanel({ genre, onOpen }: OpenProps): JSX.Element {
  const [text, setText] = useState('');
  const [found, setFound] = useState<{ all: PuzzleDocument[]; chosen: PuzzleDocument }>();
  const job = useJob();

  function choose(all: PuzzleDocument[], chosen: PuzzleDocument): void {
    setFound({ all, chosen });
    onOpen(chosen);
    // On a phone the grid is a screen or two above this panel.
    scrollTo(0, 0);
  }

  function open(source: string | File): void {
    setFound(undefined);
    job.start(async (signal) => {
      const input = typeof source === 'string' ? source : await bytesOf(source);
      const all = await reading.run((engine) => engine.read(input, genre), signal);
      choose(all, all[0]);
    });
  }

  const nameOf = (item: PuzzleDocument): string =>
    `${(found?.all.indexOf(item) ?? 0) + 1}. ${item.title ?? ABOUT[item.puzzle.genre].title}`;
  return (
    <Panel title="Open a puzzle">
      <label class="field">
        <span>A link, a reprint code or a typed grid</span>
        <textarea
          rows={4}
          value={text}
          spellcheck={false}
          autocapitalize="off"
          placeholder="https://puzz.link/p?…"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <Button onClick={() => open(text)}>Open</Button>
        <FileField label="Open a file" value={[]} onChange={([file]) => file && open(file)} />
      </div>
      <Problem>{job.problem}</Problem>
      {found && found.all.length > 1 && (
        <Select
          label="Which puzzle"
          value={found.chosen}
          values={found.all}
          nameOf={nameOf}
          onChange={(chosen) => choose(found.all, chosen)}
        />
      )}
      {found?.chosen.notes?.map((note) => (
        <p class="aside">{note}</p>
      ))}
    </Panel>
  );
}
