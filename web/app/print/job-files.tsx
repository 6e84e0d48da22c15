import type { JSX } from 'preact';
import { counted } from '../../../src/base/wording.ts';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/note.tsx';
import { useJob } from '../../work/use-job.ts';
import { download } from '../download.ts';
import { openFile } from './files.ts';
import type { PrintJob } from './job.ts';

/** A button for each file of a job, with their pages and the seed. */
export function JobFiles({ job, isAgain }: { job: PrintJob; isAgain?: boolean }): JSX.Element {
  const { files, seed } = job;
  const opening = useJob();
  const [pages, answers] = files.map((file) => file.pages);
  return (
    <>
      <div class="row downloads">
        {files.map((file) => (
          <Button
            icon="download"
            label={isAgain ? `Download ${file.name} again` : undefined}
            onClick={() => opening.start(async () => download(file.name, await openFile(file)))}
          >
            {file.name}
          </Button>
        ))}
      </div>
      <p class="aside">
        {counted(pages ?? 0, 'page')}
        {answers && `, and ${answers} of answers`}
        {seed !== undefined && (
          <>
            {' · Seed '}
            <code>{seed}</code>
          </>
        )}
      </p>
      <Problem>{opening.problem}</Problem>
    </>
  );
}
