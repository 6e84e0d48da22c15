import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { ABOUT } from '../../src/genres/catalogue.ts';
import type { Answer, Marks } from '../../src/grid/puzzle.ts';
import { spotNamer } from '../../src/play/describe.ts';
import { Draft, type Pen } from '../../src/play/draft.ts';
import { dropTrial, play } from '../../src/play/game.ts';
import { type Keystroke, writeKey } from '../../src/play/keys.ts';
import { BLANK, blankSheet, greyedClues, INK, marksOf, type Sheet, slotsOf } from '../../src/play/sheet.ts';
import { Stroke } from '../../src/play/stroke.ts';
import type { Point } from '../../src/play/trail.ts';
import { Board, type BoardDrawing } from '../board/board.tsx';
import type { Gesture, Press } from '../board/pointers.ts';
import type { Session } from './session.ts';
import { dotsFirst, fills } from './settings.ts';

/** What a hint adds to the board. */
export interface Overlay {
  readonly highlight?: readonly number[];
  readonly ringed?: readonly number[];
  readonly supposed?: readonly Marks[];
}

interface PlayBoardProps {
  readonly session: Session;
  readonly overlay?: Overlay;
  /** Shown in place of the game, which is left as it is. */
  readonly revealed?: Answer;
}

function penOf(press: Press): Pen {
  if (dotsFirst.value) return press === 'right' ? 'shade' : 'dot';
  return ({ left: 'shade', right: 'dot', touch: 'cycle' } as const)[press];
}

function drawingOf({ puzzle, game, preview }: Session, overlay: Overlay): BoardDrawing {
  const { highlight = [], ringed = [], supposed = [] } = overlay;
  const sheet = preview.value ?? game.value.sheet;
  const beforeTrial = game.value.trialFrom === null ? sheet : dropTrial(game.value).sheet;
  const firm = sheet.map((mark, slot) => (mark === beforeTrial[slot] ? mark : BLANK));
  const tentative = sheet.map((mark, slot) => (mark === beforeTrial[slot] ? BLANK : mark));
  for (const [slot, mark] of supposed.flatMap((marks) => slotsOf(puzzle, marks))) tentative[slot] = mark;
  return {
    highlight,
    // Shading covers a highlight.
    ringed: [...ringed, ...highlight.filter((cell) => firm[cell] === INK)],
    marks: marksOf(puzzle, firm),
    tentative: tentative.some((mark) => mark !== BLANK) ? marksOf(puzzle, tentative) : undefined,
    dimmed: greyedClues(puzzle, sheet),
  };
}

/** The board, playing a session's game. */
export function PlayBoard({ session, overlay = {}, revealed }: PlayBoardProps): JSX.Element {
  const { puzzle, game, preview } = session;
  const { sheet } = game.value;
  const answer = revealed ?? session.answer.value;
  const draft = (): Draft => new Draft(puzzle, game.value.sheet, fills.value);
  const commit = (written: Sheet): void => session.change((current) => play(current, written));

  const nameOf = useMemo(() => {
    if (!answer) return spotNamer(puzzle, sheet);
    const shown = new Draft(puzzle, blankSheet(puzzle));
    shown.write({ ...answer, unshaded: [], crosses: [] });
    return spotNamer(puzzle, shown.sheet);
  }, [puzzle, sheet, answer]);

  // On a zoomed board, a hint may lie out of sight.
  const [lookAt] = [...(overlay.ringed ?? []), ...(overlay.highlight ?? [])];
  useEffect(() => {
    const { width, height } = puzzle;
    if (lookAt !== undefined) session.zoom.centreOn(((lookAt % width) + 1) / width, lookAt / width / height);
  }, [lookAt]);

  function onPress(point: Point, press: Press): Gesture | undefined {
    if (answer) return undefined;
    const stroke = new Stroke(draft(), penOf(press), point);
    // A finger may be the first of a pinch, so nothing shows until it has gone somewhere.
    if (press !== 'touch') preview.value = stroke.sheet;
    return {
      moveTo(next) {
        if (stroke.moveTo(next)) preview.value = stroke.sheet;
      },
      finish() {
        preview.value = undefined;
        commit(stroke.finish());
      },
      abandon() {
        preview.value = undefined;
      },
    };
  }

  function onKey(keystroke: Keystroke): boolean | 'stay' {
    const written = draft();
    if (answer || !writeKey(written, keystroke)) return false;
    commit(written.sheet);
    return keystroke.modifier === 'alt' ? 'stay' : true;
  }

  return (
    <Board
      puzzle={puzzle}
      label={`${ABOUT[puzzle.genre].title} ${revealed ? 'answer' : 'puzzle'}, ${puzzle.width} by ${puzzle.height}`}
      drawing={answer ? { answer } : drawingOf(session, overlay)}
      nameOf={nameOf}
      cursor={session.cursor}
      zoom={session.zoom}
      onPress={onPress}
      onKey={onKey}
    />
  );
}
