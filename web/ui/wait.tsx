import type { JSX } from 'preact';
import { Button } from './button.tsx';

interface WaitProps {
  readonly label: string;
  /** Without it, the bar only shows that work goes on. */
  readonly fraction?: number;
  readonly onCancel: () => void;
}

/** It appears late, so that quick work shows no flicker. */
export function Wait({ label, fraction, onCancel }: WaitProps): JSX.Element {
  return (
    <div class="wait">
      <label>
        {label}
        {fraction ? <progress value={fraction} /> : <progress />}
      </label>
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}
