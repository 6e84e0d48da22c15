import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, with Command in place of Ctrl too. They work in all the document or shadow
 * tree of the element that takes the returned ref, except in text fields.
 */
export function useHistoryKeys(undo: () => void, redo: () => void): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = element.current!.getRootNode();
    const listener = (event: Event): void => {
      const { key, ctrlKey, metaKey, shiftKey, target } = event as KeyboardEvent;
      if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key) || (target as Element).matches(':read-write')) return;
      event.preventDefault();
      if (/y/i.test(key) || shiftKey) redo();
      else undo();
    };
    root.addEventListener('keydown', listener);
    return () => root.removeEventListener('keydown', listener);
  });
  return element;
}
