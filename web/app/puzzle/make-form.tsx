import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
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
import { offered, recallOrder, rememberOrder, sidesOffered } from './order.ts';
import { GeneratorField, OptionFields, SizeFields } from './order-fields.tsx';
import { newestOffer } from '../../../src/genres/catalogue.ts';

const AHEAD_AFTER_MS = 300;
const FORM_ID = 'make';

interface MakeFormProps {
  readonly about: About;
  readonly job: Job;
  readonly hasPuzzle: boolean;
  /** How the puzzle on show was made, if that is known. */
  readonly like?: Kind;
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

export function MakeForm({ about, job, hasPuzzle, like }: MakeFormProps): JSX.Element {
  const [order, setOrder] = useState(() => (like ? offered(about, like) : recallOrder(about)));
  const [seed, setSeed] = useState('');
  const [generator, setGenerator] = useState<number>();
  const request = { ...order, generator };
  const amend = (change: Partial<Kind>): void =>
    setOrder(offered(about, { ...order, ...order.size, ...change }));

  function make(): void {
    rememberOrder(about, order);
    job.start(async (signal) => {
      const made = await takePuzzle(seed === '' ? request : { ...request, seed }, signal);
      signal.throwIfAborted();
      setSeed('');
      go(
        { page: 'play', puzzle: made.puzzle, details: { code: made.code, seed: made.seed } },
        hasPuzzle ? 'push' : 'replace',
      );
      scrollTo(0, 0);
    });
  }

  useEffect(() => {
    if (!hasPuzzle) make();
  }, [hasPuzzle]);

  // Not after Cancel, which asks for the work to stop.
  useEffect(() => {
    if (!hasPuzzle || job.isRunning || job.wasCancelled) return undefined;
    const timer = setTimeout(() => makeAhead(request), AHEAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [order, generator, hasPuzzle, job.isRunning]);

  return (
    <Panel title="Another puzzle">
      <form
        id={FORM_ID}
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          make();
        }}
      >
        <SizeFields size={order.size} sides={sidesOffered(about)} onChange={amend} />
        <Segments
          label="Level"
          value={order.difficulty}
          values={LEVELS}
          offered={levelsOffered(newestOffer(about), order.size)}
          onChange={(difficulty) => amend({ difficulty })}
        />
        <OptionFields
          about={about}
          size={order.size}
          options={order.options}
          onChange={(options) => amend({ options })}
        />
        <TextField label="Seed or reprint code" placeholder="Optional" value={seed} onChange={setSeed} />
        <GeneratorField genres={[about]} seed={seed} value={generator} onChange={setGenerator} />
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
