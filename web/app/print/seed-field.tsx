import type { JSX } from 'preact';
import { refuseInput } from '../../../src/base/errors.ts';
import { decodeLink } from '../../../src/formats/link.ts';
import { findLinks } from '../../../src/formats/link-finder.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Problem } from '../../ui/note.tsx';
import { useJob } from '../../work/use-job.ts';
import { jobbing } from '../../work/workers.ts';
import { go } from '../route.ts';
import { mistakenSeed } from './problems.ts';

interface SeedProps {
  readonly value: string;
  readonly onChange: (seed: string) => void;
}

function WayToPuzzle({ value, onChange }: SeedProps): JSX.Element {
  const job = useJob();
  const mistaken = mistakenSeed(value);

  async function open(signal: AbortSignal): Promise<void> {
    const { puzzle, code, title } =
      mistaken === 'link'
        ? decodeLink(findLinks(value)[0] ?? refuseInput('There is no puzzle in this link.'))
        : { title: undefined, ...(await jobbing.run((press) => press.reprint(value), signal)) };
    onChange('');
    go({ page: 'print', puzzle, details: { code, title } });
  }

  return (
    <>
      <div class="row">
        <p class="aside">This is a {mistaken}, not a seed.</p>
        <Button disabled={job.isRunning} onClick={() => job.start(open)}>
          {job.isRunning ? 'Making its puzzle…' : 'Print its puzzle'}
        </Button>
      </div>
      <Problem>{job.problem}</Problem>
    </>
  );
}

export function SeedField(props: SeedProps): JSX.Element {
  return (
    <>
      <TextField label="Seed" placeholder="Optional: the same seed gives the same puzzles" {...props} />
      {mistakenSeed(props.value) && <WayToPuzzle key={props.value} {...props} />}
    </>
  );
}
