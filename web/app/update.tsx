import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../ui/button.tsx';
import { Note } from '../ui/note.tsx';
import registrarUrl from './register-worker.ts?worker&url';

const offer = signal<{ news: string; action: string; take: () => void } | undefined>(undefined);

/**
 * If a page is reloaded while it registers a scope's first service worker, WebKit registers nothing more there
 * until the tab is closed. So a worker that outlives the page does it, from a scope that is used once.
 */
async function registerInWebKit(): Promise<void> {
  const scope = new URL(crypto.randomUUID(), new URL(registrarUrl, location.href)).href;
  const { installing } = await navigator.serviceWorker.register(registrarUrl, { scope, type: 'module' });
  if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
}

/** A new version takes over only when asked, and every open tab then reloads into it. */
async function watchVersions(workers: ServiceWorkerContainer): Promise<void> {
  const earlier = await workers.getRegistration();
  // The first version of all takes over a page that already belongs to it.
  let isFirstVersion = workers.controller === null && earlier?.active?.state !== 'activated';
  workers.addEventListener('controllerchange', () => {
    if (!isFirstVersion) location.reload();
    isFirstVersion = false;
  });
  // This fails when the page is being left, which is the worst moment for the page to register.
  if (isFirstVersion && navigator.vendor.startsWith('Apple')) await registerInWebKit();
  const registration = await workers.register('sw.js');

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
