import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../ui/button.tsx';
import { Note } from '../ui/note.tsx';

const offer = signal<{ news: string; action: string; take: () => void } | undefined>(undefined);

/** A new version takes over only when asked, and every open tab then reloads into it. */
async function watchVersions(workers: ServiceWorkerContainer): Promise<void> {
  const registration = await workers.register('sw.js');
  // The first version of all takes over a page that already belongs to it.
  let isFirstVersion = workers.controller === null && registration.active?.state !== 'activated';
  workers.addEventListener('controllerchange', () => {
    if (!isFirstVersion) location.reload();
    isFirstVersion = false;
  });

  const look = (): void => {
    if (!registration.waiting || !registration.active) return;
    const take = (): void => registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
    offer.value = { news: 'A new version of Pencilpress is ready.', action: 'Update', take };
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();
}

// Where service workers are not allowed, the app still works online.
if (import.meta.env.PROD) watchVersions(navigator.serviceWorker).catch(() => {});

// Without a service worker, a host that has been updated no longer has this page's scripts.
addEventListener('vite:preloadError', () => {
  offer.value = {
    news: 'A part of Pencilpress could not be loaded.',
    action: 'Reload',
    take: () => location.reload(),
  };
});

export function UpdateNotice(): JSX.Element {
  const { value } = offer;
  return (
    <div class="update" role="status">
      {value && (
        <Note tone="plain">
          <div class="row">
            {value.news} Saved games are kept.
            <Button onClick={value.take}>{value.action}</Button>
            <Button look="quiet" onClick={() => (offer.value = undefined)}>
              Later
            </Button>
          </div>
        </Note>
      )}
    </div>
  );
}
