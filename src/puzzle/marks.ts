import type { Answer, CellValue, Marks } from './puzzle.ts';

export type MarkList = keyof Marks;
export type MarkItem = number | CellValue;

export const NO_MARKS: Marks = { shaded: [], unshaded: [], lines: [], crosses: [] };

export const ANSWER_LISTS = [
  'shaded',
  'lines',
  'borders',
  'walls',
  'values',
] as const satisfies (keyof Answer)[];

export const MARK_LISTS: readonly MarkList[] = [
  ...ANSWER_LISTS,
  'unshaded',
  'crosses',
  'borderCrosses',
  'joins',
  'ruledOut',
  'candidates',
];

export function itemsIn(marks: Partial<Marks>, list: MarkList): readonly MarkItem[] {
  return marks[list] ?? [];
}

function only(lists: readonly MarkList[], marks: Partial<Marks>): Partial<Marks> {
  return Object.fromEntries(
    lists.filter((list) => marks[list] !== undefined).map((list) => [list, marks[list]]),
  );
}

/** Marks with every list that all genres have. */
export function filledIn(marks: Partial<Marks>): Marks {
  return { ...NO_MARKS, ...only(MARK_LISTS, marks) };
}

/** The marks without their dots, crosses and pencil marks. */
export function answerIn(marks: Answer): Answer {
  return { shaded: marks.shaded, lines: marks.lines, ...only(ANSWER_LISTS, marks) };
}

export function answerAsMarks(answer: Answer): Marks {
  return { ...NO_MARKS, ...answerIn(answer) };
}

export function hasMarks(marks: Partial<Marks> | undefined): marks is Marks {
  return marks !== undefined && MARK_LISTS.some((list) => itemsIn(marks, list).length > 0);
}

const placeOf = (item: MarkItem): number => (typeof item === 'number' ? item : item.cell);

/** All the marks of several steps. */
export function mergeMarks(all: readonly Marks[]): Marks {
  const lists = MARK_LISTS.filter((list) => all.some((marks) => marks[list]));
  const merged = (list: MarkList): MarkItem[] =>
    all.flatMap((marks) => itemsIn(marks, list)).sort((a, b) => placeOf(a) - placeOf(b));
  return { ...NO_MARKS, ...Object.fromEntries(lists.map((list) => [list, merged(list)])) };
}
