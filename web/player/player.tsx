import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { playOf } from '../../src/genres/loaded.ts';
import type { Answer } from '../../src/puzzle/puzzle.ts';
import { describeTime } from '../../src/play/describe.ts';
import { canUndo, dropTrial, keepTrial, redo, restart, startTrial, undo } from '../../src/play/game.ts';
import { BLANK } from '../../src/puzzle/layer.ts';
import { ZoomButtons } from '../board/zoom-buttons.tsx';
import { Button } from '../ui/button.tsx';
import { Note, Problem } from '../ui/note.tsx';
import { useHistoryKeys } from './history-keys.ts';
import { type Overlay, PlayBoard } from './play-board.tsx';
import type { Session } from './session.ts';
import { dotsFirst, fills, showsClock } from './settings.ts';

interface PlayerProps {
  readonly session: Session;
  readonly overlay?: Overlay;
  readonly revealed?: Answer;
  /** Offered beside the news of a win. */
  readonly afterWin?: JSX.Element;
}

export function Clock({ session }: { session: Session }): JSX.Element {
  const time = showsClock.value ? describeTime(session.seconds.value) : undefined;
  return (
    <span class="clock">
      <Button
        icon="clock"
        look="quiet"
        label={time ? `${time}, hide the timer` : 'Show the timer'}
        onClick={() => (showsClock.value = !showsClock.value)}
      >
        {time}
      </Button>
    </span>
  );
}

function Pens({ session: { puzzle } }: { session: Session }): JSX.Element {
  const { pens, fillLabel } = playOf(puzzle.genre).controls;
  return (
    <>
      {pens && (
        <div class="joined" role="group" aria-label="What a click or a tap writes">
          {pens.map(({ icon, label }, index) => (
            <Button
              icon={icon}
              label={label}
              pressed={dotsFirst.value === index > 0}
              onClick={() => (dotsFirst.value = index > 0)}
            />
          ))}
        </div>
      )}
      {fillLabel && (
        <Button icon="fill" pressed={fills.value} onClick={() => (fills.value = !fills.value)}>
          {fillLabel}
        </Button>
      )}
    </>
  );
}

/** Trial and Keep are one button, so that the keyboard's place survives the change. */
function Trial({ session, disabled }: { session: Session; disabled: boolean }): JSX.Element {
  const isOn = session.game.value.trialFrom !== null;
  const toggle = (): void =>
    isOn ? session.change(keepTrial, 'Trial kept.') : session.change(startTrial, 'Trial started.');
  return (
    <div class={isOn ? 'joined trial' : 'joined'}>
      <Button
        icon={isOn ? undefined : 'trial'}
        label={isOn ? 'Keep the trial' : undefined}
        disabled={disabled}
        onClick={toggle}
      >
        {isOn ? 'Keep' : 'Trial'}
      </Button>
      {isOn && (
        <Button
          label="Drop the trial"
          disabled={disabled}
          onClick={() => session.change(dropTrial, 'Trial dropped.')}
        >
          Drop
        </Button>
      )}
    </div>
  );
}

/** A board with its tools. The app and the embedded element both play through it. */
export function Player({ session, overlay, revealed, afterWin }: PlayerProps): JSX.Element {
  useLayoutEffect(() => session.start(), [session]);
  const game = session.game.value;
  const isSolved = session.answer.value !== undefined;
  const isHidden = revealed !== undefined;
  const onUndo = (): void => {
    if (!isHidden) session.change(undo, 'Undone:');
  };
  const onRedo = (): void => {
    if (!isHidden) session.change(redo, 'Redone:');
  };

  const element = useHistoryKeys(onUndo, onRedo);

  return (
    <div class="player" ref={element}>
      <PlayBoard session={session} overlay={overlay} revealed={revealed} />
      <div class="row tools">
        <Pens session={session} />
        <div class="joined">
          <Button icon="undo" label="Undo" disabled={isHidden || !canUndo(game)} onClick={onUndo} />
          <Button icon="redo" label="Redo" disabled={isHidden || game.future.length === 0} onClick={onRedo} />
        </div>
        <Trial session={session} disabled={isHidden || isSolved} />
        <Button
          icon="eraser"
          label="Clear the grid"
          disabled={isHidden || game.sheet.every((mark) => mark === BLANK)}
          onClick={() => session.change(restart, 'Cleared:')}
        />
        <ZoomButtons zoom={session.zoom} />
      </div>
      {isSolved && (
        <Note tone="good">
          <div class="row">
            <strong>
              {showsClock.value ? `Solved in ${describeTime(session.seconds.value)}.` : 'Solved.'}
            </strong>
            {afterWin}
          </div>
        </Note>
      )}
      <Problem>{session.storageProblem.value}</Problem>
      <p class="unseen" role="status" aria-label="Last move">
        {session.announcement}
      </p>
    </div>
  );
}
