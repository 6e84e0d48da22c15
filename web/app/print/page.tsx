import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ABOUT } from '../../../src/genres/catalogue.ts';
import type { Puzzle } from '../../../src/puzzle/puzzle.ts';
import { type Details, writeAppLink } from '../../../src/play/link.ts';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/fields.tsx';
import { Note, Problem } from '../../ui/note.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Wait } from '../../ui/wait.tsx';
import { useJob } from '../../work/use-job.ts';
import { printing } from '../../work/workers.ts';
import { download } from '../download.ts';
import { blueprintOf, sizeAndLevel } from '../puzzle/facts.ts';
import { FIRST_FORM, type Form, orderOf, PRODUCTS, type Product, stemOf } from './form.ts';
import { BookPanel, FilesPanel, PuzzlesPanel, SheetPanel } from './panels.tsx';
import { PagePreview } from './preview.tsx';

const PURPOSES: Readonly<Record<Product, string>> = {
  sheet: 'Pages of puzzles to hand out or to take along.',
  'class set': 'A different sheet for each pupil, all equally hard, with one numbered key.',
  book: 'A paperback’s interior, ready for print on demand, with a manifest that rebuilds it.',
};

/** It outlives the page, so that a look at another one loses nothing. */
const filledIn = signal(FIRST_FORM);

export function PrintPage({ puzzle, details = {} }: { puzzle?: Puzzle; details?: Details }): JSX.Element {
  const form = filledIn.value;
  const amend = (change: Partial<Form>): void => void (filledIn.value = { ...filledIn.value, ...change });
  const own = useMemo(() => {
    const blueprint = puzzle && blueprintOf(puzzle, details);
    return (
      puzzle && {
        puzzle,
        title: details.title,
        code: blueprint && details.code,
        difficulty: blueprint?.difficulty,
      }
    );
  }, [puzzle]);
  const order = useMemo(() => orderOf(form, own), [form, own]);
  const [progress, setProgress] = useState(0);
  const [files, setFiles] = useState<{ name: string; content: Blob }[]>([]);
  const job = useJob();
  const isBook = order.kind === 'book';
  const isFromFile = isBook && !order.selection;

  function produce(): void {
    setProgress(0);
    setFiles([]);
    job.start(async (stop) => {
      const printed = await printing.run((press) => press.produce(order, proxy(setProgress)), stop);
      const named = printed.map(({ ending, content }) => ({ name: stemOf(form, own) + ending, content }));
      setFiles(named);
      // Browsers hold back a second download that no click asked for.
      download(named[0].name, named[0].content);
    });
  }

  return (
    <div class="press">
      <div class="stack">
        <h1>Print</h1>
        {own ? (
          <Panel title="Your puzzle">
            <p>
              {own.title ?? ABOUT[own.puzzle.genre].title}, {sizeAndLevel(own.puzzle, own.difficulty)}.{' '}
              <a href={writeAppLink({ page: 'print' })}>Print new puzzles instead</a>.
            </p>
          </Panel>
        ) : (
          <>
            <Segments
              label="What to print"
              value={form.product}
              values={PRODUCTS}
              onChange={(product) => amend({ product, ...(product === 'class set' && { nameLines: true }) })}
            />
            <p class="aside">{PURPOSES[form.product]}</p>
          </>
        )}
        {!own && !isFromFile && <PuzzlesPanel form={form} amend={amend} />}
        {!isBook && <SheetPanel form={form} amend={amend} />}
        {isBook && !isFromFile && <BookPanel form={form} amend={amend} />}
        <FilesPanel form={form} amend={amend} isBook={isBook} />
      </div>
      <div class="stack proof">
        <PagePreview key={order.kind} order={order} />
        <div class="stack finish">
          <Button icon="download" look="primary" onClick={produce}>
            Make the PDF
          </Button>
          {job.isRunning && <Wait label="Making the PDF" fraction={progress} onCancel={job.cancel} />}
          <Problem>{job.problem}</Problem>
          <div role="status" aria-label="Files">
            {files.length > 0 && (
              <Note tone="good">
                <p>
                  {files.length > 1
                    ? 'The PDF is downloaded. Save the second file too.'
                    : 'The PDF is downloaded.'}
                </p>
                <div class="row">
                  {files.map(({ name, content }) => (
                    <Button icon="download" onClick={() => download(name, content)}>
                      {name}
                    </Button>
                  ))}
                </div>
              </Note>
            )}
          </div>
        </div>
      </div>
    </div>
  );
}
