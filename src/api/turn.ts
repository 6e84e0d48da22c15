/** How long the event loop may be kept waiting. */
const TURN_MS = 8;

interface Host {
  readonly setImmediate?: (callback: () => void) => unknown;
}

/** Unlike a timer, either way calls back without delay, in a background tab too. */
function afterEvents(callback: () => void): void {
  const { setImmediate } = globalThis as Host;
  if (setImmediate) {
    setImmediate(callback);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(null);
}

/** Cuts long work into turns, between which timers, input and abort signals get through. */
export class Turn {
  private began = Date.now();

  /** Also if the clock has been put back. */
  isOver(): boolean {
    return Math.abs(Date.now() - this.began) >= TURN_MS;
  }

  async next(): Promise<void> {
    await new Promise<void>(afterEvents);
    this.began = Date.now();
  }
}
