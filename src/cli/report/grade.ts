import type { Grade, Graded, Unsound } from '../../deduce/results.ts';
import { counted } from '../../base/wording.ts';
import { type Report, type ReportOptions, verdict } from './report.ts';

/** The level and the score, then each technique with the number of steps that use it. */
export function gradeInWords({ difficulty, score, techniques }: Graded): string {
  const uses = Object.entries(techniques).sort(([, a], [, b]) => b - a);
  const steps = uses.reduce((sum, [, count]) => sum + count, 0);
  return [
    `${difficulty}, score ${score}, in ${counted(steps, 'step')}`,
    ...uses.map(([name, count]) => `${String(count).padStart(5)}  ${name}`),
  ].join('\n');
}

export function ungraded({ status }: Unsound, options: ReportOptions): string {
  return verdict(status, options) + (status === 'timeout' ? '' : ' "pencilpress solve" shows where.');
}

export function gradeToJson({ difficulty, score, techniques }: Graded): object {
  return { difficulty, score, techniques };
}

export const report: Report<Grade> = {
  doing: 'Grading',
  text: (_document, result, options) =>
    result.status === 'unique' ? gradeInWords(result) : ungraded(result, options),
  json: (_puzzle, result) => (result.status === 'unique' ? gradeToJson(result) : {}),
};
