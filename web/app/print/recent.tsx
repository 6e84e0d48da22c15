import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readAppLink } from '../../../src/play/link.ts';
import { Button } from '../../ui/button.tsx';
import { Note } from '../../ui/note.tsx';
import { go } from '../route.ts';
import { focusMakeButton } from './finish.tsx';
import { MOST_BYTES, MOST_JOBS, type PrintJob } from './job.ts';
import { JobFiles } from './job-files.tsx';
import { outcome, running, startJob, watchJob } from './making.ts';
import { openedIn } from './order.ts';
import { paper } from './paper.ts';
import { jobs, removedJobs, removeJob, replaceForm, restoreJob } from './state.ts';
import { timeOf } from './stored.ts';

export const RECENT_ID = 'recent-jobs';

function whenOf({ id }: PrintJob): string {
  return new Date(timeOf(id)).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Fills in the form so that it makes the same puzzles, such as for a key that was left out. */
function reuse({ request, seed, drawnSeed }: PrintJob): void {
  const { form, link = '#print/1/' } = request;
  const opened = openedIn(request);
  if (seed !== drawnSeed) replaceForm(form);
  else if (opened) replaceForm({ ...form, opened: { ...opened, changes: { ...opened.changes, seed } } });
  else replaceForm({ ...form, seed });
  paper.value = request.paper;
  go(readAppLink(link));
  scrollTo(0, 0);
  document.querySelector<HTMLElement>('.press h1')?.focus();
}

/** The button stays when the job goes, so that it keeps the focus and can bring the job back. */
function RemoveButton({ job, isRemoved }: { job: PrintJob; isRemoved: boolean }): JSX.Element {
  function toggle(): void {
    if (outcome.value.job?.id === job.id) outcome.value = {};
    (isRemoved ? restoreJob : removeJob)(job);
  }
  return (
    <Button look={isRemoved ? undefined : 'quiet'} onClick={toggle}>
      {isRemoved ? 'Undo' : 'Remove'}
    </Button>
  );
}

/** The jobs that are kept or can be brought back, the newest first. */
function entries(isFinished: boolean): { job: PrintJob; isRemoved: boolean }[] {
  const removed = removedJobs.value.filter(({ id }) => !jobs.value.some((job) => job.id === id));
  return [...jobs.value, ...removed]
    .filter(({ id, files }) => files.length > 0 === isFinished && id !== running.value?.job.id)
    .sort((a, b) => timeOf(b.id) - timeOf(a.id))
    .map((job) => ({ job, isRemoved: removed.includes(job) }));
}

function Unfinished({ job, isRemoved }: { job: PrintJob; isRemoved: boolean }): JSX.Element | null {
  const [isElsewhere, setElsewhere] = useState<boolean>();
  useEffect(() => void watchJob(job, setElsewhere), []);
  if (isElsewhere === undefined) return null;
  const name = [job.title, job.summary].filter(Boolean).join(' · ');
  if (isElsewhere) return <Note tone="plain">Another tab is making this PDF: {name}.</Note>;
  function restart(): void {
    focusMakeButton();
    void startJob(job.request, job);
  }
  return (
    <Note tone={isRemoved ? 'plain' : 'bad'}>
      <p>
        {isRemoved ? 'Removed' : 'This PDF was not finished, because its page was closed or reloaded'}: {name}
        .
      </p>
      <div class="row">
        {!isRemoved && (
          <Button disabled={!!running.value} onClick={restart}>
            Start it again
          </Button>
        )}
        <RemoveButton job={job} isRemoved={isRemoved} />
      </div>
    </Note>
  );
}

export function UnfinishedJobs(): JSX.Element {
  return (
    <div class="stack" role="status" aria-label="Unfinished jobs">
      {entries(false).map((entry) => (
        <Unfinished key={entry.job.id} {...entry} />
      ))}
    </div>
  );
}

export function RecentJobs(): JSX.Element | null {
  const finished = entries(true);
  if (finished.length === 0) return null;
  return (
    <section id={RECENT_ID} class="stack recent" aria-label="Recent jobs" tabIndex={-1}>
      <h2>Recent jobs</h2>
      <p class="aside">
        This browser keeps your latest {MOST_JOBS} jobs, up to {MOST_BYTES / 1e6} MB in all.
      </p>
      <ul>
        {finished.map(({ job, isRemoved }) => (
          <li key={job.id} class="panel">
            <div>
              <strong>
                {isRemoved && 'Removed: '}
                {job.title || job.summary}
              </strong>
              {job.title && <p class="aside">{job.summary}</p>}
              <p class="aside">{whenOf(job)}</p>
            </div>
            {!isRemoved && <JobFiles job={job} isAgain />}
            <div class="row">
              {!isRemoved && (
                <Button look="quiet" onClick={() => reuse(job)}>
                  Use its settings
                </Button>
              )}
              <RemoveButton job={job} isRemoved={isRemoved} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
