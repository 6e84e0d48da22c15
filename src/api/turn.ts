/** How long the event loop may be kept waiting. */
const TURN_MS = 8;

/** Cuts long work into turns, between which timers, input and abort signals get through. */
export class Turn {
  private ends = performance.now() + TURN_MS;

  isOver(): boolean {
    return performance.now() >= this.ends;
  }

  async next(): Promise<void> {
    // Unlike a timer, a message arrives without delay, in a background tab too.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    port1.close();
    this.ends = performance.now() + TURN_MS;
  }
}
