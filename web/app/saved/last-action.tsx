import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Note } from '../../ui/note.tsx';

export interface Action {
  readonly news: string;
  readonly failed?: boolean;
  readonly undo?: () => void;
}

/** It takes the focus, since the button that was pressed has usually gone with its entry. */
export function LastAction({ action, onClose }: { action?: Action; onClose: () => void }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.querySelector('button')?.focus({ preventScroll: true }), [action]);

  function close(): void {
    element.current?.closest('main')?.focus({ preventScroll: true });
    onClose();
  }

  return (
    <div class="last-action" role="status" ref={element} onKeyDown={({ key }) => key === 'Escape' && close()}>
      {action && (
        <Note tone={action.failed ? 'bad' : 'plain'}>
          <p>{action.news}</p>
          {action.undo && <Button onClick={action.undo}>Undo</Button>}
          <Button icon="close" look="quiet" label="Close this note" onClick={close} />
        </Note>
      )}
    </div>
  );
}
