import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { generate } from '../../src/api/generate.ts';
import { PencilpressError } from '../../src/base/errors.ts';
import { packagePath } from '../../src/node/package-root.ts';
import { Scheduler, TOO_LONG, type Work } from '../../src/node/scheduler.ts';
import { readCode } from '../../src/api/code.ts';

const { seed: _, ...made } = generate({ genre: 'kurodoko', size: 5, difficulty: 'easy', seed: 'scheduled' });
const blueprint = readCode(made.code);

function schedulerWith(here: Work<unknown, unknown>['here'], script = 'make-worker.js') {
  const scheduler = new Scheduler(2, { script: packagePath(`dist/bin/${script}`), here });
  onTestFinished(() => scheduler.close());
  return scheduler;
}

test('a thread takes what waits behind a slow job', async () => {
  const scheduler = schedulerWith(() => new Promise(() => {}));
  void scheduler.run('slow');
  expect(await Promise.all([scheduler.run(blueprint), scheduler.run(blueprint)])).toEqual([made, made]);
});

test('quick jobs stay on the calling thread', async () => {
  const scheduler = schedulerWith((input) => sleep(1, input));
  expect(await Promise.all([scheduler.run('a'), scheduler.run('b')])).toEqual(['a', 'b']);
});

test('a job that would block the calling thread moves to another, and errors keep their class', async () => {
  const scheduler = schedulerWith(async () => TOO_LONG);
  expect(await scheduler.run(blueprint)).toEqual(made);
  await expect(scheduler.run({ ...blueprint, version: 99 })).rejects.toBeInstanceOf(PencilpressError);
});

test('a thread that cannot start fails its jobs', async () => {
  const scheduler = schedulerWith(async () => TOO_LONG, 'missing.js');
  await expect(scheduler.run(blueprint)).rejects.toThrow('missing.js');
});
