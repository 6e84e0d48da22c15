/**
 * Works on up to `window` items at once and uses the results in the items' order, each as soon as it can.
 * No item is taken while the window is full, so a slow reader holds the input back and memory stays level.
 */
export async function inOrder<Item, Result>(
  items: AsyncIterable<Item>,
  window: number,
  work: (item: Item) => Promise<Result>,
  use: (result: Result) => Promise<void>,
): Promise<void> {
  const pending: Promise<void>[] = [];
  let last = Promise.resolve();
  for await (const item of items) {
    last = Promise.all([work(item), last]).then(([result]) => use(result));
    // A failure is thrown below, when its turn comes.
    last.catch(() => {});
    pending.push(last);
    if (pending.length >= window) await pending.shift();
  }
  await last;
}
