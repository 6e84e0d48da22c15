import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lastCell, play } from '../../../src/play/game.ts';
import type { Sheet } from '../../../src/controls/sheet.ts';
import { marksOnSheet, withMarks, withoutMarks } from '../../../src/play/slots.ts';
import type { Session } from '../../player/session.ts';
import { Button } from '../../ui/button.tsx';
import { Note, Problem } from '../../ui/note.tsx';
import { Wait } from '../../ui/wait.tsx';
import { type Job, useJob } from '../../work/use-job.ts';
import { hinting } from '../../work/workers.ts';
import { type Card, cardsFor, type Question } from './advice.ts';

interface Coaching {
  readonly job: Job;
  readonly card?: Card;
  readonly ask: (question: Question) => void;
  readonly turn: (by: number) => void;
  readonly canTurnBack: boolean;
  readonly close: () => void;
  /** H asks for a hint. */
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** Advice is given only when asked for, and goes with the next move. */
export function useCoaching(session: Session): Coaching {
  const [advice, setAdvice] = useState<{ sheet: Sheet; question: Question; cards: Card[]; at: number }>();
  const job = useJob();
  const game = session.game.value;
  const { puzzle, sheet } = game;
  const current = advice?.sheet === sheet ? advice : undefined;
  useLayoutEffect(() => job.cancel, [sheet]);

  function turn(by: number): void {
    if (current?.cards[current.at + by]) setAdvice({ ...current, at: current.at + by });
  }

  function ask(question: Question): void {
    if (current?.question === question) return turn(1);
    job.start(async (signal) => {
      const hint = session.answer.value
        ? ({ status: 'solved' } as const)
        : await hinting.run(
            (engine) => engine.hint(puzzle, marksOnSheet(puzzle, sheet), { near: lastCell(game) }),
            signal,
          );
      setAdvice({ sheet, question, cards: cardsFor(question, hint), at: 0 });
    });
  }

  function onKeyDown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (key.toLowerCase() === 'h' && !ctrlKey && !metaKey && !altKey) ask('hint');
  }

  return {
    job,
    card: current?.cards[current.at],
    ask,
    turn,
    canTurnBack: !!current?.at,
    close: () => setAdvice(undefined),
    onKeyDown,
  };
}

export function Coach({ session, coaching }: { session: Session; coaching: Coaching }): JSX.Element {
  const { job, card, ask, turn, canTurnBack, close, onKeyDown } = coaching;
  const panel = useRef<HTMLDivElement>(null);
  const advice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!card) return;
    // The advice must be in view, and with it as much of the grid as fits.
    document.querySelector('.player')?.scrollIntoView({ block: 'nearest' });
    advice.current?.scrollIntoView({ block: 'nearest' });
  }, [card]);

  /** For a button that is about to vanish with the keyboard's focus on it. */
  function leaving(action: () => void): () => void {
    return () => {
      panel.current?.querySelector('button')?.focus({ preventScroll: true });
      action();
    };
  }

  function apply({ write, erase }: Card): void {
    const { puzzle, sheet } = session.game.value;
    const changed = write ? withMarks(puzzle, write, sheet) : erase && withoutMarks(puzzle, erase, sheet);
    session.change((game) => play(game, changed ?? sheet));
    close();
  }

  const action = card?.next ?? (card?.write ? 'Write it in' : card?.erase && 'Rub it out');
  return (
    <div class="coach" ref={panel} onKeyDown={onKeyDown}>
      <div class="asks">
        <Button icon="hint" onClick={() => ask('hint')}>
          Hint
        </Button>
        <Button icon="tick" onClick={() => ask('check')}>
          Is it right so far?
        </Button>
      </div>
      {job.isRunning && <Wait label="Thinking" onCancel={job.cancel} />}
      <Problem>{job.problem}</Problem>
      <div class="advice" role="status" aria-label="Advice" ref={advice}>
        {card && (
          <Note tone={card.tone}>
            <p>
              <strong>{card.heading}</strong> {card.text}
            </p>
            <div class="row">
              {action && (
                <Button onClick={card.next ? () => turn(1) : leaving(() => apply(card))}>{action}</Button>
              )}
              {action && (
                <Button look="quiet" disabled={!canTurnBack} onClick={() => turn(-1)}>
                  Back
                </Button>
              )}
              <Button look="quiet" onClick={leaving(close)}>
                Close
              </Button>
            </div>
          </Note>
        )}
      </div>
    </div>
  );
}
