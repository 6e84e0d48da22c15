import type { PuzzleDocument } from '../formats/document.ts';
import { toJson } from '../formats/json.ts';
import { jsonLine } from '../formats/safe-text.ts';
import { headingOf } from '../formats/text.ts';
import type { GenreName } from '../puzzle/puzzle.ts';
import type { Question, Results } from '../node/analysis.ts';
import { analysisPool } from '../node/analysis-pool.ts';
import { inOrder } from './in-order.ts';
import { type Entry, errorToJson, readInputs, reportProblems } from './input.ts';
import { withProgress } from './progress.ts';
import { report as explain } from './report/explain.ts';
import { report as grade } from './report/grade.ts';
import { report as review } from './report/solve.ts';
import type { Report, ReportOptions } from './report/report.ts';
import { EXIT, failWith, harmless, print, tell } from './terminal.ts';

export type AnalyseOptions = ReportOptions & {
  readonly format: 'text' | 'json';
  readonly jobs: number;
  readonly genre?: GenreName;
};

const REPORTS: { [Asked in Question]: Report<Results[Asked]> } = { solve: review, review, grade, explain };

function heading(document: PuzzleDocument, place: string): string {
  // The level that a file claims is left out, since the report may find another.
  const name = headingOf({ puzzle: document.puzzle, code: document.code });
  return harmless([document.title && `${document.title}: `, name, place && ` (${place})`].join(''));
}

/** Asks one question of every puzzle in the inputs, and prints the results in their order. */
export async function analyseAll<Asked extends Question>(
  question: Asked,
  inputs: readonly string[],
  options: AnalyseOptions,
): Promise<void> {
  const report: Report<Results[Asked]> = REPORTS[question];
  const { format, timeout, redundant } = options;
  const pool = analysisPool<Asked>(options.jobs);
  const tally = new Map<string, number>();
  let done = 0;

  async function ask(entry: Entry): Promise<[Entry, Results[Asked]?]> {
    if (!entry.document) return [entry];
    return [entry, await pool.run({ question, puzzle: entry.document.puzzle, timeout, redundant })];
  }

  function word(entry: Entry, result?: Results[Asked]): string {
    if (!entry.document || !result) return format === 'json' ? `${errorToJson(entry)}\n` : '';
    const { document, place } = entry;
    if (format === 'text') {
      const first = done === (tally.get('error') ?? 0);
      return `${first ? '' : '\n'}${heading(document, place)}\n${report.text(document, result, options)}\n`;
    }
    const own = toJson({ ...document, answer: undefined, marks: undefined, difficulty: undefined });
    return `${jsonLine({ status: result.status, ...own, ...report.json(document.puzzle, result) })}\n`;
  }

  try {
    await withProgress(report.doing, (show) => {
      show(undefined);
      return inOrder(readInputs(inputs, options.genre), pool.parallel, ask, async ([entry, result]) => {
        reportProblems(entry);
        const status = result?.status ?? 'error';
        if (status !== 'unique') failWith(EXIT.notUnique);
        await print(word(entry, result));
        tally.set(status, (tally.get(status) ?? 0) + 1);
        show(entry.progress, `${++done} done`);
      });
    });
  } finally {
    pool.close();
  }
  if (format === 'text' && done > 1) {
    if (process.stdout.isTTY) await print('\n');
    tell(
      `${done} puzzles: ${Array.from(tally, ([status, count]) => `${count} ${status === 'error' ? 'not read' : status}`).join(', ')}.`,
    );
  }
}
