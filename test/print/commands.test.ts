import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/node/package-root.ts';
import { ENDLESS, MULTIPLE, run, start, UNIQUE } from '../cli/pencilpress.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { poppler, rasterOf, textOf } from './poppler.ts';

function workplace() {
  const cwd = scratchFolder();
  return {
    cwd,
    files: () => readdirSync(cwd).sort(),
    read: (name: string) => readFileSync(join(cwd, name)),
    write: (name: string, text: string) => writeFileSync(join(cwd, name), text),
    succeed: (words: string, ...more: string[]) => {
      const { status, stderr } = run([...words.split(' '), ...more], { cwd });
      expect(status, stderr).toBe(0);
    },
  };
}

test('pictures take their format from the name, and several are numbered', () => {
  const { succeed, files, read } = workplace();
  succeed('generate cave --size 5 --count 2 --seed ../x --output a.svg');
  succeed(`render ${UNIQUE} --answer --cell-size 20 --output b.PNG`);
  succeed(`render ${UNIQUE} ${MULTIPLE} --output c.pdf`);
  expect(files()).toEqual(['a-1.svg', 'a-2.svg', 'b.PNG', 'c.pdf']);
  expect(read('a-2.svg').toString()).toMatch(/^<svg .*Reprint code CA/s);
  expect([read('b.PNG').toString('latin1', 1, 4), read('b.PNG').readUInt32BE(16)]).toEqual(['PNG', 114]);
  expect(poppler('pdfinfo', read('c.pdf'), '-').toString()).toMatch(/Pages: +2\n.*\(A4\)/s);
});

test('a grid too large for paper gets a page of its own size', () => {
  const { succeed, read } = workplace();
  succeed(`render ${ENDLESS} --output huge.pdf`);
  expect(poppler('pdfinfo', read('huge.pdf'), '-').toString()).toMatch(/Page size: +1875.6 x 1875.6 /);
});

test('a class set keeps its key in a file of its own', () => {
  const { succeed, files, read } = workplace();
  succeed('sheet kurodoko --size 6 --pupils 3 --paper letter --answers separate --worked --seed 1');
  expect(files()).toEqual(['sheet-answers.pdf', 'sheet.pdf']);
  expect(poppler('pdfinfo', read('sheet.pdf'), '-').toString()).toMatch(/Pages: +3\n.*\(letter\)/s);
  const codesIn = (name: string) => textOf(read(name)).match(/KU\d-\S+/g);
  expect(new Set(codesIn('sheet.pdf')).size).toBe(3);
  expect(codesIn('sheet-answers.pdf')).toEqual(codesIn('sheet.pdf'));
  expect(textOf(read('sheet-answers.pdf'))).toContain('Sheet 3, step by step');
});

test('a book is fit for KDP, and its manifest rebuilds it and keeps it out of the next', () => {
  const { succeed, read, files } = workplace();
  const book =
    'book --genre kurodoko,aquarium --size 6 --difficulty easy,medium --count 8 --hints --seed ../x';
  succeed(`${book} --jobs 1 --output one.pdf --title`, '</svg><script>');
  succeed('book one.manifest.json --output again.pdf');
  succeed(`${book} --exclude one.manifest.json --output two.pdf`);
  succeed('book one.manifest.json --output one.pdf');
  expect(files()).toHaveLength(6);
  const pdf = read('one.pdf');
  expect(read('again.pdf').equals(pdf)).toBe(true);
  expect(read('again.manifest.json').equals(read('one.manifest.json'))).toBe(true);
  const links = ['one', 'two'].flatMap((name) =>
    read(`${name}.manifest.json`)
      .toString()
      .match(/https:[^"]+/g),
  );
  expect(new Set(links).size).toBe(16);

  expect(poppler('pdfinfo', pdf, '-').toString()).toMatch(
    /Title: +<\/svg><script>\n.*Pages: +24\nEncrypted: +no\nPage size: +432 x 648 /s,
  );
  const fonts = poppler('pdffonts', pdf, '-').toString().trim().split('\n').slice(2);
  expect(fonts).toEqual([
    expect.stringMatching(/Inter.* yes yes yes/),
    expect.stringMatching(/Inter.* yes yes yes/),
  ]);
  expect(pdf.toString('latin1')).not.toMatch(/\/(Annots|Outlines|ExtGState|SMask|XObject|Encrypt)\b/);
  for (const page of [4, 5]) {
    const { width, pixels } = rasterOf(pdf, page, 1);
    const inked = new Set(
      Array.from(pixels.keys())
        .filter((at) => pixels[at] < 255)
        .map((at) => at % width),
    );
    const [left, right] = [Math.min(...inked), width - 1 - Math.max(...inked)];
    const [inner, outer] = page % 2 === 0 ? [left, right] : [right, left];
    expect(inner).toBeGreaterThan(Math.max(outer, 0.375 * 72));
    expect(outer).toBeGreaterThan(0.25 * 72);
  }
});

test('the recipe in the manual makes a book', () => {
  const { succeed, read, write } = workplace();
  write(
    'recipe.json',
    /```json\n(.*?)```/s.exec(readFileSync(packagePath('docs/printing.md'), 'utf8'))?.[1] ?? '',
  );
  succeed('book recipe.json --title Other');
  expect(textOf(read('book.pdf'))).toMatch(
    /^Other\n.*Warming up.*Yajilin.*From our readers.*Hints.*Cave: Friday/s,
  );
});

test.each([
  ['book --genre yajilin --size 30 --trim 5x8 -o old.pdf', 'It fits at trim 6x9.'],
  ['book --genre cave --title 数独 -o old.pdf', '--font'],
  ['book --genre cave --font old.pdf -o old.pdf', 'The font cannot be read.'],
  ['book --genre cave --exclude old.manifest.json -o old.pdf', 'which it excludes'],
  ['book old.manifest.json --count 5 -o old.pdf', '--count cannot be used'],
  ['book --genre cave', 'book.pdf is there already.'],
  ['book recipe.manifest.json -o recipe.pdf', 'would replace recipe.manifest.json, which is not a manifest'],
  ['book --genre cave --size 5 --count 1 -o recipe.pdf', 'which is not a manifest'],
  ['book recipe -o ./recipe', 'would replace recipe, which it is made from'],
  ['sheet -o old.pdf', 'Give --genre'],
  ['sheet cave -o old.png', 'writes a PDF'],
  [`sheet ${UNIQUE} ${MULTIPLE} -o old.pdf`, 'Puzzle 2 has more than one answer.'],
  [`render ${MULTIPLE} --answer -o old.pdf`, 'has more than one answer.'],
  [`render ${UNIQUE} ${UNIQUE}`, 'needs a file of its own'],
  [`render ${UNIQUE} --font old.pdf`, '--font cannot be used with SVG'],
  [`render ${UNIQUE} --font old.pdf -o new.png`, '--font cannot be used with PNG'],
  [`render ${UNIQUE} --cell-size 20 -o old.pdf`, '--cell-size cannot be used with PDF'],
  [`render ${UNIQUE} -o old.manifest.json`, 'does not end in .svg'],
])('%s is refused, and touches no file', (words, message) => {
  const { cwd, files, read, write } = workplace();
  const recipe = JSON.stringify({ title: 'Mine', sections: [{ puzzles: [UNIQUE] }] });
  const earlier = [
    ['book.pdf', 'earlier'],
    ['old.manifest.json', '{ "format": "pencilpress-manifest" }'],
    ['old.pdf', 'earlier'],
    ['recipe', recipe],
    ['recipe.manifest.json', recipe],
  ];
  for (const [name, text] of earlier) write(name, text);
  expect(run(words, { cwd })).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(files().map((name) => [name, read(name).toString()])).toEqual(earlier);
});

test.each([
  `render ${UNIQUE} ${UNIQUE}`,
  'generate cave --size 5 --count 2 --format png',
  `sheet ${UNIQUE} --answers separate`,
  'book --genre cave --size 5 --count 1',
])('%s is refused a pipe, since it writes several files', async (words) => {
  const { cwd, files } = workplace();
  execFileSync('mkfifo', ['pipe'], { cwd });
  // A reader, so that a command that does write fails the test and does not hang.
  const reader = openSync(join(cwd, 'pipe'), constants.O_RDONLY | constants.O_NONBLOCK);
  onTestFinished(() => closeSync(reader));
  const { status, stderr } = await start(`${words} -o pipe`, cwd).ended;
  expect([status, files()]).toEqual([2, ['pipe']]);
  expect(stderr).toContain('pipe is a device or a pipe');
});

test('an interrupted book leaves the earlier one', async () => {
  const { cwd, files, read, write } = workplace();
  write('old.pdf', 'earlier');
  const { child, ended } = start('book --genre lits --size 25 --count 300 --jobs 1 -o old.pdf', cwd);
  await setTimeout(1000);
  child.kill('SIGINT');
  expect((await ended).signal).toBe('SIGINT');
  expect([files(), read('old.pdf').toString()]).toEqual([['old.pdf'], 'earlier']);
});
