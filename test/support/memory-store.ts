import type { TextStore } from '../../src/play/store.ts';

/** A browser's storage. Like one, it refuses to grow past its room, which counts keys and texts. */
export class MemoryStore implements TextStore {
  readonly items = new Map<string, string>();
  room = Infinity;

  get length() {
    return this.items.size;
  }

  get used() {
    return [...this.items].flat().join('').length;
  }

  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string) {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, text: string) {
    const growth = text.length - (this.getItem(key)?.length ?? -key.length);
    if (growth > 0 && this.used + growth > this.room) throw new DOMException('Full.', 'QuotaExceededError');
    this.items.set(key, text);
  }

  removeItem(key: string) {
    this.items.delete(key);
  }
}
