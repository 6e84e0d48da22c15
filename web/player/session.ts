import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { defined } from '../../src/formats/document.ts';
import type { Answer, Puzzle } from '../../src/puzzle/puzzle.ts';
import { describeMove, describeTime } from '../../src/play/describe.ts';
import { changesBetween, type Game, keepTrial, newGame, winningAnswer } from '../../src/play/game.ts';
import type { Details } from '../../src/play/link.ts';
import { pathOf } from '../../src/formats/link.ts';
import type { Sheet, Spot } from '../../src/controls/sheet.ts';
import { Shelf } from '../../src/play/shelf.ts';
import { Zoom } from '../board/zoom.ts';

const NOT_SAVED =
  'This game cannot be saved: the browser’s storage is full or switched off. You can play on, but a reload would lose your latest moves.';
const SECONDS_BETWEEN_SAVES = 5;

/** Games that could not be saved, by puzzle. They last as long as the page, so Back still finds them. */
const unsaved = new Map<string, Game>();

/** Throws where storage is switched off. */
export function openShelf(): Shelf {
  return new Shelf(localStorage);
}

/** A game in a page: its clock runs, and it stays in step with its saved copy and with other tabs. */
export class Session {
  readonly puzzle: Puzzle;
  readonly game: Signal<Game>;
  readonly answer: ReadonlySignal<Answer | undefined>;
  readonly zoom: Zoom;
  /** The clock runs apart from `game`, so that a tick redraws no board. */
  readonly seconds = signal(0);
  readonly cursor = signal<Spot>({ row: 0, column: 0 });
  /** The sheet during a drag. */
  readonly preview = signal<Sheet | undefined>(undefined);
  readonly announcement = signal('');
  readonly storageProblem = signal('');
  onSolved?: (result: { answer: Answer; seconds: number }) => void;
  private details: Details;
  private readonly saves: boolean;
  private savedAt?: number;
  /** Only the tab that played last saves its clock, so an idle one never writes over newer moves. */
  private playedLast: boolean;

  constructor(puzzle: Puzzle, details: Details, saves = true) {
    this.puzzle = puzzle;
    this.details = details;
    this.saves = saves;
    this.zoom = new Zoom(puzzle);
    this.game = signal(newGame(puzzle));
    this.answer = computed(() => winningAnswer(this.game.value));
    this.load();
    this.playedLast = true;
    const stranded = saves && unsaved.get(pathOf(puzzle));
    if (stranded) {
      this.adopt(stranded);
      this.save();
    }
  }

  /** Runs the clock and listens to other tabs. Returns a function that stops both. */
  start(): () => void {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('storage', () => this.load(), options);
    addEventListener('pagehide', () => this.saveClock(), options);
    document.addEventListener(
      'visibilitychange',
      () => (document.hidden ? this.saveClock() : this.load()),
      options,
    );
    const clock = setInterval(() => {
      if (document.hidden || this.answer.value) return;
      if (++this.seconds.value % SECONDS_BETWEEN_SAVES === 0 && document.hasFocus()) this.saveClock();
    }, 1000);
    return () => {
      listening.abort();
      clearInterval(clock);
      this.saveClock();
    };
  }

  /** Applies a change, saves it and announces it, after `saying` if that is given. */
  change(transform: (game: Game) => Game, saying = ''): void {
    const before = { ...this.game.value, seconds: this.seconds.value };
    const wasSolved = this.answer.value !== undefined;
    const after = transform(before);
    if (after === before) return;
    batch(() => {
      this.adopt(after);
      if (this.answer.value && after.trialFrom !== null) this.game.value = keepTrial(after);
    });
    this.playedLast = true;
    this.save();

    const move = changesBetween(before.sheet, after.sheet);
    const answer = wasSolved ? undefined : this.answer.value;
    this.announcement.value = [
      saying,
      move.length > 0 ? describeMove(this.puzzle, move) : '',
      answer ? `Solved in ${describeTime(after.seconds)}.` : '',
    ]
      .join(' ')
      .trim();
    if (answer) this.onSolved?.({ answer, seconds: after.seconds });
  }

  private load(): void {
    if (!this.saves) return;
    try {
      const { saved, unreadable } = openShelf().find(this.puzzle);
      if (!saved && unreadable)
        this.storageProblem.value = `${unreadable.problem} It is kept, and this is a new game.`;
      if (saved?.savedAt === this.savedAt) return;
      this.savedAt = saved?.savedAt;
      this.playedLast = false;
      if (!saved) return;
      this.adopt(saved.game);
      // A bare link to the same puzzle must not cost the game its title and code.
      this.details = { ...saved.details, ...defined(this.details) };
    } catch {
      this.storageProblem.value = NOT_SAVED;
    }
  }

  private adopt(game: Game): void {
    this.game.value = game;
    this.seconds.value = game.seconds;
  }

  private saveClock(): void {
    this.load();
    if (this.playedLast && this.savedAt !== undefined && !this.answer.value) this.save();
  }

  private save(): void {
    if (!this.saves) return;
    // A solved game sheds its moves, so that years of games fit in the browser's storage.
    const history = this.answer.value && { past: [], future: [] };
    const game = { ...this.game.value, ...history, seconds: this.seconds.value };
    const savedAt = Math.max(Date.now(), (this.savedAt ?? 0) + 1);
    try {
      openShelf().save({ game, details: this.details, savedAt });
      this.savedAt = savedAt;
      this.storageProblem.value = '';
      unsaved.delete(pathOf(this.puzzle));
    } catch {
      unsaved.set(pathOf(this.puzzle), game);
      this.storageProblem.value = NOT_SAVED;
    }
  }
}
