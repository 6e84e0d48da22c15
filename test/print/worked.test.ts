import { expect, test } from 'vitest';
import { run, UNIQUE } from '../cli/pencilpress.ts';
import { scratchFolder } from '../scratch-folder.ts';

test.each([
  ['none', true],
  ['separate', false],
])('worked solutions with --answers %s are said to give the answers away: %s', (answers, isNoted) => {
  const { status, stderr } = run(['sheet', UNIQUE, '--worked', '--answers', answers], {
    cwd: scratchFolder(),
  });
  expect([status, stderr.includes('note: sheet.pdf ends with worked solutions')]).toEqual([0, isNoted]);
});
