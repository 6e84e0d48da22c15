import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { explain } from '../src/api/explain.ts';
import { WHAT_IFS } from '../src/deduce/what-ifs.ts';
import { readLink } from '../src/formats/link.ts';
import { drawGrid } from '../src/formats/text.ts';
import { GENRES } from '../src/genres/catalogue.ts';
import { WORDINGS } from '../src/genres/wordings.ts';
import { marksAfter } from './support/marks.ts';

const PAGE = readFileSync(new URL('../docs/techniques.md', import.meta.url), 'utf8');

function section(text: string, depth: string, title: string) {
  return text.split(`\n${depth} `).find((part) => part.startsWith(`${title}\n`)) ?? '';
}

describe.each([
  ...GENRES.map(({ title, name }) => ({ title, techniques: WORDINGS[name].techniques })),
  { title: 'What-ifs', techniques: Object.values(WHAT_IFS) },
])('$title', ({ title, techniques }) => {
  test.for(techniques)('the example of $name is what explain gives', ({ name, rule }) => {
    const text = section(section(PAGE, '##', title), '###', name);
    const [, level, number, link] = /Level: (\w+)\. \[Step (\d+) of this puzzle\]\((.*?)\)/.exec(text) ?? [];
    const puzzle = readLink(link);
    const result = explain(puzzle);
    const steps = result.status === 'unique' ? result.steps.slice(0, Number(number)) : [];
    const step = steps.pop();
    expect(step).toMatchObject({ technique: name, level });
    expect(text).toContain(`\n${drawGrid(puzzle, { marks: marksAfter(steps), labels: true })}\n`);
    const prose = text.replace(/\n(> )?/g, ' ');
    expect(prose).toContain(rule);
    expect(prose).toContain(step?.reason);
  });
});
