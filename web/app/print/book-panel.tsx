import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { defined } from '../../../src/formats/document.ts';
import { TRIMS } from '../../../src/print/settings.ts';
import { Select, TextField, Tick } from '../../ui/fields.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useJob } from '../../work/use-job.ts';
import { jobbing } from '../../work/workers.ts';
import { USUAL_TITLE } from '../../work/print-order.ts';
import { openFile } from './files.ts';
import { type BookFields, type Form, PLAIN_BOOK } from './form.ts';
import { binder, PerPage } from './panels.tsx';
import { SeedField } from './seed-field.tsx';
import { amend } from './state.ts';

interface BookProps {
  readonly fields: BookFields;
  readonly onChange: (change: Partial<BookFields>) => void;
}

function Fields({ fields, onChange }: BookProps): JSX.Element {
  const bound = binder(fields, onChange);
  return (
    <>
      <TextField label="Title" placeholder={USUAL_TITLE} {...bound('title')} />
      <div class="pair">
        <TextField label="Subtitle" placeholder="Optional" {...bound('subtitle')} />
        <TextField label="Author" placeholder="Optional" {...bound('author')} />
      </div>
      <TextField label="Copyright lines" multiline placeholder="Optional" {...bound('imprint')} />
      <div class="pair">
        <Select
          label="Trim"
          {...bound('trim')}
          values={TRIMS}
          nameOf={(trim) => `${trim.replace('x', ' × ')} in`}
        />
        <PerPage {...bound('perPage')} />
      </div>
      <div>
        <Tick label="A section of hints" {...bound('hints')} />
        <Tick label="Large print" {...bound('largePrint')} />
      </div>
    </>
  );
}

/** The fields as a recipe or a manifest has them, once it has been read. The preview says why if it cannot be. */
function OpenedFields({ opened }: { opened: NonNullable<Form['opened']> }): JSX.Element {
  const { kind, file, changes } = opened;
  const [design, setDesign] = useState<Partial<BookFields>>();
  const job = useJob();
  useEffect(() => {
    job.start(async (signal) => {
      const content = await openFile(file);
      setDesign(defined(await jobbing.run((press) => press.designIn(content), signal)));
    });
  }, []);
  const fields = { ...PLAIN_BOOK, ...design, ...changes };
  const onChange: BookProps['onChange'] = (change) =>
    amend({ opened: { ...opened, changes: { ...changes, ...change } } });
  return (
    <>
      <p class="aside">
        {kind === 'manifest' ? 'The same puzzles again, from' : 'The puzzles are described in'} {file.name}.
        Remove it under "Your files" to choose others.
      </p>
      {design && <Fields fields={fields} onChange={onChange} />}
      {design && kind === 'recipe' && (
        <SeedField value={fields.seed} onChange={(seed) => onChange({ seed })} />
      )}
    </>
  );
}

export function BookPanel({ form }: { form: Form }): JSX.Element {
  const { opened } = form;
  return (
    <Panel title="Book">
      {opened ? (
        <OpenedFields key={opened.file.id} opened={opened} />
      ) : (
        <Fields fields={form} onChange={amend} />
      )}
    </Panel>
  );
}
