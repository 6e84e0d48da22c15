import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GenerateRequest } from '../../../src/api/request.ts';
import type { AppLink } from '../../../src/play/link.ts';
import type { Kind } from '../../../src/generate/blueprint.ts';
import { LEVELS } from '../../../src/base/levels.ts';
import type { About } from '../../../src/genres/genre.ts';
import { levelsOffered } from '../../../src/generate/offer.ts';
import { Segments, TextField } from '../../ui/fields.tsx';
import { Problem } from '../../ui/note.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Wait } from '../../ui/wait.tsx';
import { makeAhead, progress, takePuzzle } from '../../work/supply.ts';
import type { Job } from '../../work/use-job.ts';
import { go } from '../route.ts';
import { firstOrder, keepOrder, type Likeness, orderLike } from './next-order.ts';
import { offered, sidesWith } from './order.ts';
import { readWish } from './wish.ts';
import { GeneratorField, OptionFields, SizeFields } from './order-fields.tsx';
import { useOwnPicture } from './picture-field.tsx';
import { newestOffer } from '../../../src/genres/catalogue.ts';

const AHEAD_AFTER_MS = 300;
const FORM_ID = 'make';

/** The generator chosen for each genre. Unlike the rest of the form, it outlasts the puzzle on show. */
const generators = signal<Record<string, number | undefined>>({});

interface MakeFormProps {
  readonly about: About;
  readonly job: Job;
  /** What is known of the puzzle on show. The form follows it until the user chooses otherwise. */
  readonly like?: Likeness;
  /** False while more may become known. */
  readonly isSettled?: boolean;
}

async function made(request: GenerateRequest, stop: AbortSignal): Promise<AppLink> {
  const { puzzle, code, seed } = await takePuzzle(request, stop);
  return { page: 'play', puzzle, details: { code, seed } };
}

/** Sends the form from elsewhere on the page. */
export function NextButton(): JSX.Element {
  return (
    <button type="submit" form={FORM_ID} class="button">
      Next puzzle
    </button>
  );
}

export function MakingWait({ job }: { job: Job }): JSX.Element {
  return <Wait label="Making a puzzle" fraction={progress.value} onCancel={job.cancel} />;
}

/** It belongs to one puzzle, so leaving that puzzle ends the job and forgets what was typed. */
export function MakeForm({ about, job, like, isSettled = true }: MakeFormProps): JSX.Element {
  const hasPuzzle = like !== undefined;
  const [chosen, setChosen] = useState<ReturnType<typeof orderLike>>();
  const [seed, setSeed] = useState('');
  const generator = generators.value[about.name];
  const order = chosen ?? (like ? orderLike(about, like) : firstOrder(about));
  const picture = useOwnPicture(about, order.options);
  const request = { ...order, ...picture.request, generator };
  const amend = (change: Partial<Kind>): void =>
    setChosen(offered(about, { ...order, ...order.size, ...change }));

  function make(): void {
    job.start(async (stop) => {
      const wish = readWish(seed);
      if (!wish.link && !wish.isCode) keepOrder(about, order);
      const link = wish.link ?? (await made(wish.seed ? { ...request, seed: wish.seed } : request, stop));
      stop.throwIfAborted();
      setSeed('');
      go(link, hasPuzzle ? 'push' : 'replace');
      scrollTo(0, 0);
    });
  }

  useEffect(() => {
    if (!hasPuzzle) make();
  }, []);

  // Next puzzle sends the form from afar, and on a phone its foot may be out of sight.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (job.problem) form.current?.querySelector('[role="alert"]')?.scrollIntoView({ block: 'nearest' });
  }, [job.problem]);

  // Not after Cancel, which asks for the work to stop.
  const isIdle = hasPuzzle && isSettled && !job.isRunning && !job.wasCancelled;
  useLayoutEffect(() => {
    if (!isIdle) return undefined;
    const timer = setTimeout(() => makeAhead(request), AHEAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(request), isIdle]);

  return (
    <Panel title="Another puzzle">
      <form
        id={FORM_ID}
        ref={form}
        class="stack"
        onInput={job.dismiss}
        onSubmit={(event) => {
          event.preventDefault();
          make();
        }}
      >
        <SizeFields size={order.size} sides={sidesWith(about, order.options)} onChange={amend} />
        <Segments
          label="Level"
          value={order.difficulty}
          values={LEVELS}
          offered={levelsOffered(newestOffer(about), order.size, order.options)}
          onChange={(difficulty) => amend({ difficulty })}
        />
        <OptionFields
          about={about}
          size={order.size}
          options={order.options}
          onChange={(options) => amend({ options })}
        />
        {picture.field}
        <TextField
          label="Seed or reprint code"
          placeholder="Optional; a link works too"
          value={seed}
          onChange={setSeed}
        />
        <GeneratorField
          genres={[about]}
          seed={seed.trim()}
          value={generator}
          onChange={(version) => (generators.value = { ...generators.value, [about.name]: version })}
        />
        <button type="submit" class="button primary">
          New puzzle
        </button>
        {hasPuzzle && job.isRunning && (
          <div class="floating">
            <MakingWait job={job} />
          </div>
        )}
        <Problem>{job.problem}</Problem>
      </form>
    </Panel>
  );
}
