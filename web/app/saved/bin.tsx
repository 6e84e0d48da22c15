import type { JSX } from 'preact';
import { type Binned, DAYS_IN_BIN, workIn } from '../../../src/play/bin.ts';
import { Button } from '../../ui/button.tsx';
import { captionOf, dayOf } from './cards.tsx';

export function nameOfEntry(entry: Binned): string {
  const work = workIn(entry);
  if ('problem' in work) return 'something unreadable';
  const [name, facts] = captionOf(work);
  return `the ${'game' in work ? 'game' : 'draft'} ${name} (${facts})`;
}

interface BinProps {
  readonly entries: readonly Binned[];
  readonly onRestore: (entry: Binned) => void;
  readonly onEmpty: () => void;
}

export function Bin({ entries, onRestore, onEmpty }: BinProps): JSX.Element {
  return (
    <details class="bin">
      <summary>Deleted or set aside ({entries.length})</summary>
      <div class="stack">
        <div class="row spread">
          <p class="aside">Each can be restored for {DAYS_IN_BIN} days.</p>
          <Button onClick={onEmpty}>Delete all for good</Button>
        </div>
        <ul>
          {entries.map((entry) => {
            const name = nameOfEntry(entry);
            return (
              <li key={entry.binKey}>
                <p>
                  {name} <span class="aside">{dayOf(entry.binnedAt)}</span>
                </p>
                <Button label={`Restore ${name}`} onClick={() => onRestore(entry)}>
                  Restore
                </Button>
              </li>
            );
          })}
        </ul>
      </div>
    </details>
  );
}
