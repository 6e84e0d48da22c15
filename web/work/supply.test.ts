import { expect, it, vi } from 'vitest';
import { makeAhead, takePuzzle } from './supply.ts';

const run = vi.hoisted(() => vi.fn<() => Promise<string>>());
vi.mock('./workers.ts', () => ({ making: { run } }));

it('makes nothing ahead while the user waits, since a new job stops the one before it', async () => {
  run.mockResolvedValue('made');
  const taken = takePuzzle({ genre: 'cave', size: 30 }, new AbortController().signal);
  makeAhead({ genre: 'cave', size: 30 });
  expect(run).toHaveBeenCalledTimes(1);
  expect(await taken).toBe('made');
  makeAhead({ genre: 'cave', size: 30 });
  expect(run).toHaveBeenCalledTimes(2);
});
