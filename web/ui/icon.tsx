import type { JSX } from 'preact';
import { ICONS, type IconName } from '../../src/controls/icons.ts';

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={name === 'shade' ? 'icon solid' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
