import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Picture } from '../../board/picture.tsx';
import { Button } from '../../ui/button.tsx';
import type { Preview } from '../../work/press-worker.ts';
import { pause, useJob } from '../../work/use-job.ts';
import { previewing } from '../../work/workers.ts';
import { openFile } from './files.ts';
import type { PrintRequest } from './form.ts';
import { isBook, orderOf } from './order.ts';
import { checkRequest } from './problems.ts';
import { useSamples } from './samples.ts';

const SETTLE_MS = 150;

interface Proof {
  readonly shown?: Preview;
  readonly isBusy: boolean;
  /** Why the request cannot be printed. */
  readonly problem: string;
  readonly turn: (pages: number) => void;
}

/** Empty grids show at once, and sample puzzles as they are made. */
export function useProof(request: PrintRequest): Proof {
  const [wanted, setWanted] = useState(0);
  const [shown, setShown] = useState<Preview>();
  const job = useJob();
  const { samples, isMaking } = useSamples(shown?.groups ?? []);
  // New samples wait for the draft in hand, which would otherwise be stopped by each of them.
  const used = useRef(samples);
  if (!job.isRunning) used.current = samples;
  const key = JSON.stringify([request, used.current.map(({ code }) => code)]);

  useEffect(() => setWanted(0), [request.form.product, request.link]);
  useEffect(() => {
    const drawn = used.current;
    job.start(async (signal) => {
      checkRequest(request);
      await pause(SETTLE_MS, signal);
      const order = await orderOf(request, openFile);
      setShown(await previewing.run((press) => press.preview(key, order, drawn, wanted), signal));
    });
  }, [key, wanted]);

  const last = (shown?.pageCounts.reduce((sum, count) => sum + count) ?? 1) - 1;
  const turn = (pages: number): void =>
    setWanted(Math.max(0, Math.min(last, Math.min(wanted, last) + pages)));
  return { shown, isBusy: job.isRunning || isMaking, problem: job.problem, turn };
}

/** Each PDF counts its own pages. */
function placeOf({ page, pageCounts: [first, second], estimate }: Preview): string {
  const roughly = estimate ? `${estimate} ` : '';
  if (second === undefined) return `Page ${page + 1} of ${roughly}${first}`;
  return page < first
    ? `Page ${page + 1} of ${first}`
    : `Answers, page ${page - first + 1} of ${roughly}${second}`;
}

function captionOf({ groups, estimate, pageCounts }: Preview, request: PrintRequest): string {
  const cause = isBook(request) ? 'hints' : 'worked solutions';
  return [
    groups.length > 0 && 'Samples or empty grids stand in for your puzzles, which are made with the PDF.',
    pageCounts.length > 1 && 'The file of answers follows the last page.',
    estimate &&
      `${pageCounts.length > 1 ? 'Its' : 'The'} page count is an estimate, since ${cause} vary in length.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function PagePreview({ request, proof }: { request: PrintRequest; proof: Proof }): JSX.Element {
  const { shown, isBusy, problem, turn } = proof;
  const { page = 0, pageCounts = [1] } = shown ?? {};
  const place = shown ? placeOf(shown) : 'Setting the page…';
  const caption = shown && !problem && captionOf(shown, request);
  return (
    <section class="preview" aria-label="Preview" aria-busy={isBusy}>
      <div
        class={problem ? 'leaf stale' : 'leaf'}
        style={shown && { '--shape': shown.scene.width / shown.scene.height }}
      >
        {shown && (
          <Picture scene={shown.scene} palette={shown.palette} label={`Preview of page ${page + 1}`} />
        )}
      </div>
      <div class="row">
        <Button
          icon="left"
          look="quiet"
          label="Previous page"
          disabled={!!problem || page === 0}
          onClick={() => turn(-1)}
        />
        <span role="status">{problem ? 'No preview' : place}</span>
        <Button
          icon="right"
          look="quiet"
          label="Next page"
          disabled={!!problem || page === pageCounts.reduce((sum, count) => sum + count) - 1}
          onClick={() => turn(1)}
        />
      </div>
      {caption && <p class="aside">{caption}</p>}
    </section>
  );
}
