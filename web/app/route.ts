import { signal } from '@preact/signals';
import { type AppLink, readAppLink, writeAppLink } from '../../src/play/link.ts';
import { messageOf } from '../ui/note.tsx';

export type Route = AppLink | { readonly page: 'unreadable'; readonly problem: string };

function routeInAddress(): Route {
  try {
    return readAppLink(location.hash);
  } catch (error) {
    return { page: 'unreadable', problem: messageOf(error) };
  }
}

export const route = signal(routeInAddress());

addEventListener('hashchange', () => {
  route.value = routeInAddress();
});

/** With `replace`, Back passes over the page that is left. */
export function go(link: AppLink, how: 'push' | 'replace' = 'push'): void {
  const fragment = writeAppLink(link);
  if (how === 'push' && fragment !== location.hash) history.pushState(null, '', fragment);
  else history.replaceState(null, '', fragment);
  route.value = link;
}

/**
 * For a page that already shows what the link holds. Too late, it does nothing. The draft stays with this visit
 * through Back and a reload, and out of an address that is passed on.
 */
export function keepInAddress(link: AppLink, draft?: string): void {
  if (routeInAddress().page === link.page) history.replaceState({ draft }, '', writeAppLink(link));
}

export function draftOfVisit(): string | undefined {
  return (history.state as { draft?: string } | null)?.draft;
}

export function addressOf(link: AppLink): string {
  return new URL(writeAppLink(link), location.href).href;
}
