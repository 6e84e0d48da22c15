import { type Signal, signal } from '@preact/signals';

const PREFIX = 'pencilpress:preference:1:';

/** A choice that is remembered where the browser allows it. The first value is the default. */
export function preference<const Value>(name: string, values: readonly Value[]): Signal<Value> {
  let stored: string | null = null;
  try {
    stored = localStorage.getItem(PREFIX + name);
  } catch {
    // Storage is switched off, and the default will do.
  }
  const choice = signal(values.find((value) => String(value) === stored) ?? values[0]);
  let known = choice.peek();
  choice.subscribe((value) => {
    if (value === known) return;
    known = value;
    try {
      localStorage.setItem(PREFIX + name, String(value));
    } catch {
      // The choice still holds until the page is closed.
    }
  });
  return choice;
}
