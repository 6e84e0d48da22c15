import { expect, test } from 'vitest';
import { run, UNIQUE } from '../cli/pencilpress.ts';
import { scratchFolder } from '../scratch-folder.ts';

test('a sheet without answers says that its worked solutions give them away', () => {
  const { status, stderr } = run(['sheet', UNIQUE, '--worked', '--answers', 'none'], {
    cwd: scratchFolder(),
  });
  expect(status).toBe(0);
  expect(stderr).toMatch(/note: sheet\.pdf ends with worked solutions.*--answers separate/);
});
