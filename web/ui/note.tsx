import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './icon.tsx';

interface NoteProps {
  readonly tone: 'good' | 'bad' | 'plain';
  readonly children: ComponentChildren;
}

/** A message whose tone shows in its icon as well as its colour. */
export function Note({ tone, children }: NoteProps): JSX.Element {
  return (
    <div class={`note ${tone}`}>
      {tone !== 'plain' && <Icon name={tone === 'good' ? 'tick' : 'warning'} />}
      <div>{children}</div>
    </div>
  );
}

export function Problem({ children }: { children?: string }): JSX.Element {
  return <div role="alert">{children && <Note tone="bad">{children}</Note>}</div>;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
