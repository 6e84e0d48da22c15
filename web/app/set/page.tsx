import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PuzzleDocument } from '../../../src/formats/document.ts';
import { ABOUT, GENRES, newestOffer, emptyPuzzle } from '../../../src/genres/catalogue.ts';
import type { Puzzle } from '../../../src/puzzle/puzzle.ts';
import { spotNamer } from '../../../src/play/describe.ts';
import { resized, withVariant } from '../../../src/controls/edits.ts';
import { play } from '../../../src/play/game.ts';
import type { Details } from '../../../src/play/link.ts';
import { pathOf } from '../../../src/formats/link.ts';
import { slotsOf, withMarks } from '../../../src/play/slots.ts';
import { Board } from '../../board/board.tsx';
import { Zoom } from '../../board/zoom.ts';
import { ZoomButtons } from '../../board/zoom-buttons.tsx';
import { useHistoryKeys } from '../../player/history-keys.ts';
import { Session } from '../../player/session.ts';
import { Button } from '../../ui/button.tsx';
import { Select, TextField, Tick } from '../../ui/fields.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Heading } from '../puzzle/heading.tsx';
import { sidesBetween } from '../puzzle/order.ts';
import { SizeFields } from '../puzzle/order-fields.tsx';
import { Paper } from '../puzzle/paper.tsx';
import { TakeAway } from '../puzzle/take-away.tsx';
import { go, keepInAddress } from '../route.ts';
import { Editor } from './editor.ts';
import { Keypad } from './keypad.tsx';
import { OpenPanel } from './open.tsx';
import { drawingOf, Report, useFindings } from './report.tsx';

const FIRST_SIZE = { width: 6, height: 6 };
const SMALLEST_SIDE = 2;
/** Browsers limit how often the address may change. */
const ADDRESS_AFTER_MS = 200;

// Both outlive the page, so that a look at another one loses nothing and Undo still works.
const editor = new Editor(emptyPuzzle(GENRES[0].name, FIRST_SIZE));
const title = signal('');

function GridPanel(): JSX.Element {
  const { puzzle } = editor;
  const { width, height, genre } = puzzle;
  const sides = sidesBetween(
    Math.min(SMALLEST_SIDE, width, height),
    Math.max(newestOffer(ABOUT[genre]).sides.most, width, height),
  );
  return (
    <Panel title="Grid">
      <Select
        label="Genre"
        value={genre}
        values={GENRES.map(({ name }) => name)}
        nameOf={(name) => ABOUT[name].title}
        onChange={(name) => editor.commit(emptyPuzzle(name, puzzle))}
      />
      <SizeFields size={puzzle} sides={sides} onChange={(size) => editor.commit(resized(puzzle, size))} />
      {ABOUT[genre].variants.map(({ name, rule }) => (
        <Tick
          label={rule}
          value={puzzle.variants.includes(name)}
          onChange={(applies) => editor.commit(withVariant(puzzle, name, applies))}
        />
      ))}
      <TextField
        label="Title"
        placeholder="Optional"
        value={title.value}
        onChange={(text) => (title.value = text)}
      />
    </Panel>
  );
}

export function SetPage({
  puzzle: linked,
  details: given,
}: {
  puzzle?: Puzzle;
  details?: Details;
}): JSX.Element {
  const [opened, setOpened] = useState<PuzzleDocument>();
  const [showsFindings, setShowsFindings] = useState(true);
  useLayoutEffect(() => {
    if (!linked) return;
    editor.commit(linked);
    title.value = given?.title ?? '';
  }, [linked]);

  const { puzzle } = editor;
  const details = { title: title.value.trim() || undefined };
  const findings = useFindings(puzzle);
  const zoom = useMemo(() => new Zoom(puzzle), [puzzle.width, puzzle.height]);
  const nameOf = useMemo(() => spotNamer(puzzle, slotsOf(puzzle).blank()), [puzzle]);
  const preview = editor.preview.value;
  const element = useHistoryKeys(
    () => editor.step(-1),
    () => editor.step(1),
  );
  useLayoutEffect(() => {
    const timer = setTimeout(() => keepInAddress({ page: 'set', puzzle, details }), ADDRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [puzzle, details.title, linked]);

  function open(document: PuzzleDocument): void {
    editor.commit(document.puzzle);
    title.value = document.title ?? '';
    setOpened(document);
  }

  /** A file's half-finished answer becomes a move of the game, which Undo takes back. */
  function tryOut(): void {
    const marks = opened && pathOf(opened.puzzle) === pathOf(puzzle) && opened.marks;
    if (marks) new Session(puzzle, details).change((game) => play(game, withMarks(puzzle, marks)));
    keepInAddress({ page: 'set', puzzle, details });
    go({ page: 'play', puzzle, details });
  }

  return (
    <div class="desk setting">
      <div class="table">
        <Heading puzzle={puzzle} title="Set a puzzle" difficulty={findings.grade?.difficulty} />
        <div class="player" ref={element}>
          <Board
            puzzle={preview ?? puzzle}
            label={`${ABOUT[puzzle.genre].title} editor`}
            drawing={showsFindings && !preview ? drawingOf(puzzle, findings.review) : {}}
            nameOf={nameOf}
            cursor={editor.cursor}
            zoom={zoom}
            selects
            onPress={editor.onPress}
            onKey={editor.onKey}
          />
          <Keypad editor={editor} />
          <div class="row tools">
            <div class="joined">
              <Button
                icon="undo"
                label="Undo"
                disabled={!editor.canStep(-1)}
                onClick={() => editor.step(-1)}
              />
              <Button icon="redo" label="Redo" disabled={!editor.canStep(1)} onClick={() => editor.step(1)} />
            </div>
            <Button
              icon="eraser"
              label="Clear the grid"
              onClick={() => editor.commit(emptyPuzzle(puzzle.genre, puzzle))}
            />
            <Button icon="eye" pressed={showsFindings} onClick={() => setShowsFindings(!showsFindings)}>
              Findings
            </Button>
            <ZoomButtons zoom={zoom} />
          </div>
          <p class="unseen" role="status" aria-label="Last change">
            {editor.announcement}
          </p>
        </div>
      </div>
      <div class="stack">
        <Report puzzle={puzzle} {...findings} />
        <Button look="primary" onClick={tryOut}>
          Play it
        </Button>
        <GridPanel />
        <OpenPanel genre={puzzle.genre} onOpen={open} />
        <TakeAway puzzle={puzzle} details={details} difficulty={findings.grade?.difficulty} isEditing />
      </div>
      <Paper puzzle={puzzle} title={details.title} />
    </div>
  );
}
