import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Where the focus may go, the best first: a board, a form's own button, any control. */
const HEIRS = ['.stage [tabindex="0"]', '.primary', 'button, a[href], input, select, textarea'];

function heirAmong(ancestors: readonly EventTarget[]): HTMLElement | undefined {
  for (const ancestor of ancestors) {
    if (!(ancestor instanceof Element) || !ancestor.isConnected) continue;
    const heir = HEIRS.flatMap((selector) => [...ancestor.querySelectorAll<HTMLElement>(selector)]).find(
      (control) => control.getClientRects().length > 0,
    );
    if (heir) return heir;
  }
  return undefined;
}

/** When a control inside `container` vanishes with the keyboard's focus, the nearest one that is left takes it. */
export function useKeptFocus(container: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const root = container.current!;
    let path: EventTarget[] = [];
    const remember = (event: Event): void => void (path = event.composedPath());
    const watcher = new MutationObserver(() => {
      const [last, ...ancestors] = path;
      if (!(last instanceof Element) || last.isConnected) return;
      path = [];
      if (document.activeElement === document.body) heirAmong(ancestors)?.focus({ preventScroll: true });
    });
    root.addEventListener('focusin', remember);
    watcher.observe(root, { childList: true, subtree: true });
    return () => {
      root.removeEventListener('focusin', remember);
      watcher.disconnect();
    };
  }, []);
}
