import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FileField } from '../../ui/fields.tsx';
import { Problem } from '../../ui/note.tsx';
import { Panel } from '../../ui/panel.tsx';
import { keepFile, openFile } from './files.ts';
import type { Form, KeptFile } from './form.ts';
import { amend, filledIn, replaceForm } from './state.ts';

/** The largest fonts for Chinese, Japanese and Korean take about half of this. */
const LARGEST_FILE = 64_000_000;

/** Two volumes may well have one name, so only their text tells whether a file was chosen twice. */
async function dropRepeats(): Promise<void> {
  const { earlier } = filledIn.value;
  const texts = await Promise.all(earlier.map(async (file) => (await openFile(file)).text()));
  const repeats = earlier.filter((_, at) => texts.indexOf(texts[at]) < at);
  if (repeats.length > 0)
    amend({ earlier: filledIn.value.earlier.filter((file) => !repeats.includes(file)) });
}

export function FilesPanel({ form, isBook }: { form: Form; isBook: boolean }): JSX.Element {
  const { opened, earlier, font } = form;
  const [problem, setProblem] = useState('');
  useEffect(() => setProblem(''), [form]);

  function open(next: Form['opened']): void {
    // What was typed over the open file goes with it, and so must be able to come back.
    if (Object.keys(opened?.changes ?? {}).length > 0) replaceForm({ ...form, opened: next });
    else amend({ opened: next });
  }

  function taking(use: (files: KeptFile[]) => void): (files: readonly File[]) => void {
    return (files) => {
      const large = files.find(({ size }) => size > LARGEST_FILE);
      if (large) setProblem(`${large.name} is past the limit of ${LARGEST_FILE / 1e6} MB.`);
      else use(files.map((file) => keepFile(file.name, file).file));
    };
  }

  return (
    <Panel title="Your files">
      {isBook && (
        <>
          <p class="aside">
            A recipe describes a book in sections, and a manifest rebuilds one that you made before. A new
            book repeats no puzzle from the manifests of earlier volumes.
          </p>
          {(['recipe', 'manifest'] as const).map((kind) => (
            <FileField
              label={`Open a ${kind}`}
              accept=".json"
              value={opened?.kind === kind ? [opened.file] : []}
              onChange={taking(([file]) => open({ kind, file, changes: {} }))}
              onRemove={() => open(undefined)}
            />
          ))}
          <FileField
            label="Keep out earlier volumes"
            accept=".json"
            multiple
            value={earlier}
            onChange={taking((files) => {
              amend({ earlier: [...earlier, ...files] });
              // The preview names a file that cannot be opened.
              dropRepeats().catch(() => {});
            })}
            onRemove={(file) => amend({ earlier: earlier.filter((other) => other !== file) })}
          />
        </>
      )}
      <p class="aside">Latin, Greek and Cyrillic titles print as they are. Other scripts need a font.</p>
      <FileField
        label="Add a font"
        accept=".ttf,.otf,.ttc"
        value={font}
        onChange={taking((files) => amend({ font: files }))}
        onRemove={() => amend({ font: [] })}
      />
      <Problem>{problem}</Problem>
    </Panel>
  );
}
