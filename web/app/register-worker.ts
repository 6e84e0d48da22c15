// A service worker that only registers the real one. Its own install then fails, so it leaves nothing behind.
type InstallEvent = Event & { waitUntil(work: Promise<unknown>): void };

async function registerAndGo(): Promise<never> {
  await navigator.serviceWorker.register('../sw.js');
  throw new Error('The service worker is registered, so this one is no longer needed.');
}

addEventListener('install', (event) => (event as InstallEvent).waitUntil(registerAndGo()));
