import { expect, it, onTestFinished, vi } from 'vitest';
import { play, restart } from '../../src/play/game.ts';
import type { Details } from '../../src/play/link.ts';
import { withMarks } from '../../src/play/slots.ts';
import { INK } from '../../src/puzzle/layer.ts';
import { answerAsMarks } from '../../src/puzzle/marks.ts';
import type { TextStore } from '../../src/play/shelf.ts';
import { openShelf, Session } from './session.ts';
import { ABOUT } from '../../src/genres/catalogue.ts';

function stubStorage(): void {
  const items = new Map<string, string>();
  const store: TextStore = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
  vi.stubGlobal('localStorage', store);
  onTestFinished(() => void vi.unstubAllGlobals());
}

it('keeps the saved details that a link does not give', () => {
  stubStorage();
  const { puzzle } = ABOUT.lits.example;
  const savedAfterMove = (details: Details, cell: number): Details | undefined => {
    new Session(puzzle, details).change((game) => play(game, game.sheet.with(cell, INK)));
    return openShelf().find(puzzle).saved?.details;
  };
  const first = { title: 'Monday', code: 'a code' };
  savedAfterMove(first, 0);
  expect(savedAfterMove({}, 1)).toEqual(first);
  expect(savedAfterMove({ title: undefined }, 2)).toEqual(first);
  expect(savedAfterMove({ title: 'Friday' }, 3)).toEqual({ ...first, title: 'Friday' });
});

/** Two sessions of one puzzle, on show in one page. */
function twins(): Session[] {
  stubStorage();
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', { addEventListener: () => {}, hasFocus: () => true });
  const sessions = [1, 2].map(() => new Session(ABOUT.lits.example.puzzle, {}));
  const stops = sessions.map((session) => session.start());
  onTestFinished(() => {
    for (const stop of stops) stop();
    vi.useRealTimers();
  });
  return sessions;
}

function shade(session: Session, cell: number): void {
  session.change((game) => play(game, game.sheet.with(cell, INK)));
}

it('keeps two sessions of one puzzle in step, each with its own tools', () => {
  const [first, second] = twins();
  shade(first, 0);
  shade(second, 1);
  shade(first, 2);
  vi.advanceTimersByTime(11_000);
  const games = [first.game.value, second.game.value, openShelf().find(first.puzzle).saved!.game];
  expect(games.map(({ sheet }) => sheet.slice(0, 4).join(''))).toEqual(['1110', '1110', '1110']);

  first.dotsFirst.value = first.fills.value = true;
  expect([second.dotsFirst.value, second.fills.value]).toEqual([false, false]);
});

it('times only the game that was played last', () => {
  const [first] = twins();
  const other = new Session(ABOUT.cave.example.puzzle, {});
  onTestFinished(other.start());
  const after = (seconds: number) => {
    vi.advanceTimersByTime(1000 * seconds);
    return [first.seconds.value, other.seconds.value];
  };
  expect(after(3)).toEqual([0, 0]);
  shade(first, 0);
  expect(after(3)).toEqual([3, 0]);
  shade(other, 0);
  expect(after(2)).toEqual([3, 2]);
});

it('tells of a win when it is played, and not when Undo or Redo brings it back', () => {
  const { puzzle, answer } = ABOUT.lits.example;
  const session = new Session(puzzle, {}, false);
  const onSolved = (session.onSolved = vi.fn<() => void>());
  const win = () => session.change((game) => play(game, withMarks(puzzle, answerAsMarks(answer))));
  win();
  session.undo();
  session.redo();
  session.change(restart);
  session.undo();
  expect([session.answer.value, onSolved.mock.calls]).toEqual([answer, [[{ answer, seconds: 0 }]]]);
  session.change(restart);
  win();
  expect(onSolved).toHaveBeenCalledTimes(2);
});
