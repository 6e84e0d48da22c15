/** A set of small integers that is emptied in constant time, for loops that must not allocate. */
export class IntSet {
  private readonly stamps: Int32Array;
  private current = 1;

  constructor(size: number) {
    this.stamps = new Int32Array(size);
  }

  clear(): void {
    if (++this.current < 0x3fffffff) return;
    this.stamps.fill(0);
    this.current = 1;
  }

  has(item: number): boolean {
    return this.stamps[item] === this.current;
  }

  /** Returns true if the item is new. */
  add(item: number): boolean {
    if (this.stamps[item] === this.current) return false;
    this.stamps[item] = this.current;
    return true;
  }
}
