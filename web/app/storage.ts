import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { type TextStore, watchSaving } from '../../src/play/store.ts';

/** Whether the browser has promised not to clear the app's storage of its own accord. */
export const isPersistent = signal(false);

let hasAsked = false;

/** Some browsers ask the user, so this waits until there is something to keep, and asks once a visit. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  learn(navigator.storage?.persist?.());
}

/** There is no answer without HTTPS or loopback. */
function learn(answer?: Promise<boolean>): void {
  answer?.then(
    (granted) => (isPersistent.value ||= granted),
    () => {},
  );
}

learn(navigator.storage?.persisted?.());
watchSaving(askToPersist);

/** What `read` finds in storage, or nothing where that is switched off. It follows other tabs, and `refresh`. */
export function useStored<Found>(
  read: (store: TextStore) => Found,
): [found: Found | undefined, refresh: () => void] {
  function look(): Found | undefined {
    try {
      return read(localStorage);
    } catch {
      return undefined;
    }
  }
  const [found, setFound] = useState(look);
  const refresh = (): void => setFound(look());
  useEffect(() => {
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  return [found, refresh];
}
