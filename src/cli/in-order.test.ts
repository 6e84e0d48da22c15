import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inOrder } from './in-order.ts';

test('results keep their order, and a slow user holds the input back', async () => {
  const used: number[] = [];
  let mostAhead = 0;
  async function* numbers() {
    for (let number = 0; number < 30; number++) {
      mostAhead = Math.max(mostAhead, number + 1 - used.length);
      yield number;
    }
  }
  await inOrder(
    numbers(),
    4,
    (number) => sleep((number * 7) % 5, number),
    async (number) => void used.push(await sleep(2, number)),
  );
  expect(used).toEqual([...Array(30).keys()]);
  expect(mostAhead).toBe(4);
});
