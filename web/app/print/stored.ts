// The small records of the Print page. Local storage is written at once, so not even a sudden reload loses one.
import { type Signal, signal } from '@preact/signals';

/** A later format takes another number, and so is neither read nor written over. */
const PREFIX = 'pencilpress:print:1:';

/** Set once the browser has refused to keep something. */
export const storageFailed = signal(false);

/** Nothing, if the record is missing or damaged or storage is switched off. */
export function readRecord(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? '');
  } catch {
    return undefined;
  }
}

/** `undefined` deletes the record. */
export function writeRecord(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    storageFailed.value = true;
  }
}

export function recordNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

/** Reports each record that another tab changes. */
export function watchRecords(onChange: (name: string) => void): void {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && onChange(key.slice(PREFIX.length)));
}

/** A value that is saved at every change, and is the same in all tabs. `read` makes the best of what it finds. */
export function stored<Value>(name: string, read: (found: unknown) => Value): Signal<Value> {
  let known = read(readRecord(name));
  const value = signal(known);
  value.subscribe((next) => {
    if (next !== known) writeRecord(name, (known = next));
  });
  watchRecords((changed) => {
    if (changed === name) value.value = known = read(readRecord(name));
  });
  return value;
}

/** Ids sort by time. `crypto.randomUUID` is missing on a host without HTTPS. */
export function newId(): string {
  return `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}

export function timeOf(id: string): number {
  return Number.parseInt(id, 10);
}
