// Puts a book's pages in order, for one size of text area.
import { ABOUT } from '../../genres/catalogue.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { type Block, paginate, space, spaced, stack } from '../page/blocks.ts';
import { type Card, levelName } from '../page/card.ts';
import { type Figure, figureOf } from '../page/figure.ts';
import { oneForEachRules, rulesKey } from '../page/rules.ts';
import { answerRows, puzzleRows } from '../page/tiling.ts';
import type { Style, TypeScale } from '../page/typesetter.ts';
import type { Book, BookPuzzle, Chapter } from './book.ts';
import { FEWEST_PAGES } from './kdp.ts';
import {
  type ContentsEntry,
  contentsPages,
  heading,
  imprintPages,
  notesPage,
  rulesInFull,
  rulesReminder,
  type Setting,
  titlePages,
} from './matter.ts';

interface Page {
  readonly body: Block;
  /** For the foot of a right-hand page. A page without it has no foot at all. */
  readonly runningTitle?: string;
}

/** A puzzle with its number in the book, and its two pictures. */
interface Entry extends BookPuzzle {
  readonly number: number;
  readonly question: Figure;
  readonly solution: Figure;
}

interface NumberedChapter extends Chapter {
  readonly puzzles: readonly Entry[];
}

export function numberChapters({ sections, hints }: Book, scale: TypeScale): NumberedChapter[] {
  let number = 0;
  return sections.map(({ title, puzzles }) => ({
    title,
    puzzles: puzzles.map((item) => ({
      ...item,
      number: ++number,
      question: figureOf(item.puzzle, { labels: hints }, scale),
      solution: figureOf(item.puzzle, { answer: item.answer }, scale),
    })),
  }));
}

/** Collects pages, and knows on which page each anchor has landed. */
class Binder {
  readonly pages: Page[] = [];
  private readonly folios = new Map<string, number>();
  private isClosed = false;

  /** Until the book is closed this is the widest number, so that room is left for the real one. */
  pageOf(anchor: string): string {
    return this.isClosed ? String(this.folios.get(anchor)) : '444';
  }

  add(bodies: readonly Block[], runningTitle?: string): void {
    for (const body of bodies) {
      this.pages.push({ body, runningTitle });
      for (const anchor of body.anchors ?? []) this.folios.set(anchor, this.pages.length);
    }
  }

  /** Leaves a left-hand page blank, if need be, so that the next page is on the right. */
  turnToRight(): void {
    if (this.pages.length % 2 === 1) this.add([space(0)]);
  }

  close(): Page[] {
    this.turnToRight();
    this.isClosed = true;
    return this.pages;
  }
}

function anchored(anchor: string, block: Block): Block {
  return { ...block, parts: undefined, anchors: [anchor] };
}

/** "21–40". */
function range(entries: readonly Entry[]): string {
  const [first, last] = [entries[0].number, entries[entries.length - 1].number];
  return first === last ? String(first) : `${first}–${last}`;
}

function contentsOf(book: Book, chapters: readonly NumberedChapter[], binder: Binder): ContentsEntry[] {
  const line = (text: string, anchor: string, parts?: ContentsEntry[]): ContentsEntry => ({
    text,
    parts,
    page: () => binder.pageOf(anchor),
  });
  const lines = chapters.map(({ title, puzzles }, index) => {
    const levels = [...new Set(puzzles.map(({ difficulty }) => difficulty))];
    const runs = levels.map((level) => puzzles.filter(({ difficulty }) => difficulty === level));
    const isInOrder = runs.flat().every((entry, at) => entry === puzzles[at]);
    const minor = (isInOrder ? runs : []).map((run) =>
      line(`${levelName(run[0].difficulty)}, ${range(run)}`, `puzzle ${run[0].number}`),
    );
    return line(title, `chapter ${index}`, minor);
  });
  return [...lines, ...(book.hints ? [line('Hints', 'hints')] : []), line('Answers', 'answers')];
}

function addChapters(
  book: Book,
  chapters: readonly NumberedChapter[],
  binder: Binder,
  setting: Setting,
): void {
  const { area, type } = setting;
  const explained = new Set<string>();
  chapters.forEach(({ title, puzzles }, index) => {
    const ruled = oneForEachRules(puzzles.map(({ puzzle }) => puzzle));
    const isNew = (puzzle: Puzzle): boolean => !explained.has(`rules ${rulesKey(puzzle)}`);
    const rules = [...ruled.filter(isNew), ...ruled.filter((puzzle) => !isNew(puzzle))].flatMap(
      (puzzle, at) => {
        const key = `rules ${rulesKey(puzzle)}`;
        if (explained.has(key)) return [rulesReminder(puzzle, () => binder.pageOf(key), setting)];
        explained.add(key);
        const [first, ...others] = rulesInFull(puzzle, title !== ABOUT[puzzle.genre].title, setting);
        const blocks = [anchored(key, first), ...others];
        // The first rules follow the heading whatever their length. Later ones stay on a page with their example.
        return at === 0 ? blocks : [spaced(type.scale.body * 2.5, stack(blocks))];
      },
    );
    const opening = heading(title, `Puzzle${puzzles.length > 1 ? 's' : ''} ${range(puzzles)}`, setting);
    binder.turnToRight();
    const blocks = [anchored(`chapter ${index}`, opening), ...rules];
    // A chapter begins some way down its page, if there is room to spare.
    const sink = Math.max(0, Math.min(area.height / 8, (area.height - stack(blocks).height) / 2));
    binder.add(paginate([space(sink), ...blocks], area.height), title);

    const cards = puzzles.map(
      ({ number, question, puzzle, title: own, author, difficulty }): Card => ({
        figure: question,
        label: String(number),
        name: [ruled.length > 1 ? ABOUT[puzzle.genre].title : '', own].filter(Boolean).join(': '),
        level: difficulty,
        foot: () => [
          author ? `by ${author}` : '',
          `${book.hints ? `Hint: p. ${binder.pageOf(`hint ${number}`)} · ` : ''}Answer: p. ${binder.pageOf(`answer ${number}`)}`,
        ],
        anchors: [`puzzle ${number}`],
      }),
    );
    binder.add(paginate(puzzleRows(cards, book.perPage, area, type), area.height), title);
  });
}

function addHints(entries: readonly Entry[], binder: Binder, setting: Setting): void {
  const { area, type } = setting;
  const style: Style = { size: Math.max(type.scale.least, 9) };
  const indent = type.width(String(entries.length).replace(/./g, '4'), style) + style.size * 1.2;
  const measure = Math.min(area.width, style.size * 50);
  const key =
    'Each hint explains a first step, then gives away a few of the hardest cells. C4 is the cell in column C and row 4.';
  const items = entries.map(({ number, hints = [] }) => {
    const [first = '', ...others] = hints;
    const item = stack(
      [first, ...others].map((text, index) =>
        type.item(
          index === 0 ? String(number) : '',
          indent,
          text,
          measure,
          index === 0 ? style : { ...style, fill: 'muted' },
        ),
      ),
    );
    return spaced(style.size * 0.7, stack([anchored(`hint ${number}`, space(0)), item]));
  });
  const intro = stack([type.paragraph(key, measure, { size: type.scale.body }), space(style.size * 0.5)]);
  binder.turnToRight();
  binder.add(
    paginate(
      [anchored('hints', heading('Hints', '', setting)), spaced(style.size, intro), ...items],
      area.height,
    ),
    'Hints',
  );
}

function addAnswers(chapters: readonly NumberedChapter[], binder: Binder, setting: Setting): void {
  const { area, type } = setting;
  // Chapters whose grids are of one size share their pages.
  const runs: Entry[][] = [];
  let previous = '';
  for (const { puzzles } of chapters) {
    const sizes = [...new Set(puzzles.map(({ puzzle }) => `${puzzle.width}x${puzzle.height}`))].join();
    if (sizes !== previous) runs.push([]);
    runs[runs.length - 1].push(...puzzles);
    previous = sizes;
  }
  const rows = runs.flatMap((entries) => {
    const cards = entries.map(
      ({ number, solution }): Card => ({
        figure: solution,
        label: String(number),
        aside: () => `page ${binder.pageOf(`puzzle ${number}`)}`,
        minor: true,
        anchors: [`answer ${number}`],
      }),
    );
    return answerRows(cards, area, type);
  });
  binder.turnToRight();
  binder.add(
    paginate([anchored('answers', heading('Answers', '', setting)), ...rows], area.height),
    'Answers',
  );
}

/** Title and imprint, contents, chapters, hints and answers: an even number of pages, enough to be bound. */
export function bindPages(book: Book, chapters: readonly NumberedChapter[], setting: Setting): Page[] {
  const binder = new Binder();
  binder.add(titlePages(book, setting));
  binder.add(imprintPages(book, setting));
  binder.turnToRight();
  binder.add(contentsPages(contentsOf(book, chapters, binder), setting));
  addChapters(book, chapters, binder, setting);
  if (book.hints)
    addHints(
      chapters.flatMap(({ puzzles }) => puzzles),
      binder,
      setting,
    );
  addAnswers(chapters, binder, setting);
  while (binder.pages.length < FEWEST_PAGES - 1) binder.add([notesPage(setting)], 'Notes');
  return binder.close();
}
