import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { playOf } from '../../src/genres/loaded.ts';
import type { Answer } from '../../src/puzzle/puzzle.ts';
import { describeTime } from '../../src/play/describe.ts';
import { canUndo, dropTrial, keepTrial, restart, startTrial } from '../../src/play/game.ts';
import { BLANK } from '../../src/puzzle/layer.ts';
import { ZoomButtons } from '../board/zoom-buttons.tsx';
import { Button } from '../ui/button.tsx';
import { Note, Problem } from '../ui/note.tsx';
import { preference } from '../ui/preference.ts';
import { useKeptFocus } from '../ui/use-kept-focus.ts';
import { useHistoryKeys } from './history-keys.ts';
import { type Overlay, PlayBoard } from './play-board.tsx';
import type { Session } from './session.ts';

const showsClock = preference('clock', [true, false]);

interface PlayerProps {
  readonly session: Session;
  readonly overlay?: Overlay;
  readonly revealed?: Answer;
  /** False for a page that has its own place for `Win`. */
  readonly showsWin?: boolean;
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

/** The news of a win, once there is one. */
export function Win({
  session,
  children,
}: {
  session: Session;
  children?: ComponentChildren;
}): JSX.Element | null {
  if (!session.answer.value) return null;
  return (
    <div class="win">
      <Note tone="good">
        <div class="row">
          <strong>
            {showsClock.value ? `Solved in ${describeTime(session.seconds.value)}.` : 'Solved.'}
          </strong>
          {children}
        </div>
      </Note>
    </div>
  );
}

function Pens({ session: { puzzle, dotsFirst, fills } }: { session: Session }): JSX.Element {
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
export function Player({ session, overlay, revealed, showsWin = true }: PlayerProps): JSX.Element {
  useLayoutEffect(() => session.start(), [session]);
  const game = session.game.value;
  const isSolved = session.answer.value !== undefined;
  const isHidden = revealed !== undefined;
  const onUndo = (): void => {
    if (!isHidden) session.undo();
  };
  const onRedo = (): void => {
    if (!isHidden) session.redo();
  };

  const element = useHistoryKeys(onUndo, onRedo);
  useKeptFocus(element);

  /** A click on a tool leaves the keyboard on the board. */
  function onMouseDown(event: MouseEvent): void {
    const isOnTool = (event.target as Element).closest('.tools, .keypad');
    if (isOnTool && element.current!.querySelector('.stage :focus')) event.preventDefault();
  }

  return (
    <div class="player" ref={element} onMouseDown={onMouseDown}>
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
      {showsWin && <Win session={session} />}
      <Problem>{session.storageProblem.value}</Problem>
      <p class="unseen" role="status" aria-label="Last move">
        {session.announcement}
      </p>
    </div>
  );
}
