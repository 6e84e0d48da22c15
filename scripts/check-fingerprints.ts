// Makes every pinned puzzle again, which takes minutes. With words, only the jobs whose request has them all.
import * as main from '../dist/lib/index.js';
import * as print from '../dist/lib/print/index.js';
import { printsOf, SAMPLES } from '../test/golden/fingerprints.ts';

const words = process.argv.slice(2);
let [passed, failed] = [0, 0];
for (const { prints, ...job } of SAMPLES.flatMap(({ jobs }) => jobs)) {
  const request = JSON.stringify(job);
  if (!words.every((word) => request.includes(word))) continue;
  const made = await printsOf(job, { ...main, ...print });
  const same = prints.filter((pinned, at) => pinned === made[at]).length;
  const differing = Math.max(prints.length, made.length) - same;
  if (differing > 0) console.log(`${differing} changed: ${request}`);
  passed += same;
  failed += differing;
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
