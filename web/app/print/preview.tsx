import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Picture } from '../../board/picture.tsx';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/note.tsx';
import type { Preview } from '../../work/press-worker.ts';
import type { PrintOrder } from '../../work/print-order.ts';
import { pause, useJob } from '../../work/use-job.ts';
import { previewing } from '../../work/workers.ts';

const SETTLE_MS = 150;

export function PagePreview({ order }: { order: PrintOrder }): JSX.Element {
  const [wanted, setWanted] = useState(0);
  const [shown, setShown] = useState<Preview>();
  const job = useJob();

  useEffect(() => {
    job.start(async (signal) => {
      await pause(SETTLE_MS, signal);
      const show = async (): Promise<void> =>
        setShown(await previewing.run((press) => press.preview(order, wanted), signal));
      // Empty grids show at once, and sample puzzles when they have been made.
      await show();
      if (await previewing.run((press) => press.addSamples(order), signal)) await show();
    });
  }, [order, wanted]);

  const { page = 0, pageCount = 1 } = shown ?? {};
  return (
    <section class="preview" aria-label="Preview" aria-busy={job.isRunning}>
      <Problem>{job.problem}</Problem>
      <div
        class={job.problem ? 'leaf stale' : 'leaf'}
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
          disabled={page === 0}
          onClick={() => setWanted(Math.max(0, Math.min(wanted, page) - 1))}
        />
        <span role="status">{shown ? `Page ${page + 1} of ${pageCount}` : 'Setting the page…'}</span>
        <Button
          icon="right"
          look="quiet"
          label="Next page"
          disabled={page === pageCount - 1}
          onClick={() => setWanted(Math.max(wanted, page) + 1)}
        />
      </div>
      {order.selection && <p class="aside">The preview shows sample puzzles. Yours are made with the PDF.</p>}
    </section>
  );
}
