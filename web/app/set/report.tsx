import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Graded, Review } from '../../../src/deduce/results.ts';
import { counted, listed } from '../../../src/base/wording.ts';
import { cellsExcept } from '../../../src/geometry/complement.ts';
import { gridOf } from '../../../src/geometry/grid.ts';
import { type ClueRef, type Marks, type Puzzle } from '../../../src/puzzle/puzzle.ts';
import { regionsOf } from '../../../src/geometry/regions.ts';
import { nameClue } from '../../../src/play/describe.ts';
import { layersOf } from '../../../src/genres/catalogue.ts';
import { INK, NO_INK, placesIn } from '../../../src/puzzle/layer.ts';
import { answerAsMarks, answerIn, hasMarks } from '../../../src/puzzle/marks.ts';
import type { BoardDrawing } from '../../board/board.tsx';
import { Note, Problem } from '../../ui/note.tsx';
import { Wait } from '../../ui/wait.tsx';
import { type Job, pause, useJob } from '../../work/use-job.ts';
import { judging } from '../../work/workers.ts';
import { nameLevel } from '../puzzle/facts.ts';

const SETTLE_MS = 60;
const MOST_CLUES_NAMED = 12;

interface Findings {
  readonly review?: Review;
  readonly grade?: Graded;
}

/** The quick findings come first: the answers, then the level, then the clues that could go. */
export function useFindings(puzzle: Puzzle): Findings & { job: Job } {
  const [found, setFound] = useState<Findings & { puzzle?: Puzzle }>({});
  const job = useJob();
  useEffect(() => {
    job.start(async (signal) => {
      await pause(SETTLE_MS, signal);
      const review = await judging.run((engine) => engine.review(puzzle), signal);
      setFound({ puzzle, review });
      if (review.status !== 'unique') return;
      const graded = await judging.run((engine) => engine.grade(puzzle), signal);
      const grade = graded.status === 'unique' ? graded : undefined;
      setFound({ puzzle, review, grade });
      const full = await judging.run((engine) => engine.review(puzzle, { redundant: true }), signal);
      if (full.status === 'unique') setFound({ puzzle, review: full, grade });
    });
  }, [puzzle]);
  return { ...(found.puzzle === puzzle && found), job };
}

/** The cells at which answers differ. */
function openCells(puzzle: Puzzle, common: Marks): number[] {
  const open = layersOf(puzzle).flatMap((layer) => {
    const settled = new Set([...placesIn(layer, common, INK), ...placesIn(layer, common, NO_INK)]);
    return Array.from({ length: layer.count }, (_, place) =>
      settled.has(place) ? [] : layer.cellsOf(place),
    ).flat();
  });
  return [...new Set(open)].sort((a, b) => a - b);
}

function cellsOf(puzzle: Puzzle, clue: ClueRef): number[] {
  const grid = gridOf(puzzle);
  if (clue.kind === 'cell') return [clue.cell];
  if (clue.kind === 'region') {
    const { cells, regionOf } = regionsOf(grid, puzzle.walls);
    return cells[regionOf[clue.cell]];
  }
  return cellsExcept(puzzle, []).filter((cell) =>
    clue.kind === 'row' ? grid.row(cell) === clue.row : grid.column(cell) === clue.column,
  );
}

export function drawingOf(puzzle: Puzzle, review?: Review): BoardDrawing {
  if (review?.status === 'unique') return { answer: review.answer, dimmed: review.redundant };
  if (review?.status === 'none')
    return { ringed: review.contradiction?.flatMap((clue) => cellsOf(puzzle, clue)) };
  if (review?.status !== 'multiple' || !review.common) return {};
  const marks = { ...answerAsMarks(review.common), unshaded: review.common.unshaded };
  const open = openCells(puzzle, review.common);
  // On a grid where nothing is settled, a highlight would say nothing.
  const isAllOpen =
    open.length + puzzle.clues.length >= puzzle.width * puzzle.height && !hasMarks(answerIn(marks));
  return { marks, highlight: isAllOpen ? [] : open };
}

function named(puzzle: Puzzle, clues: readonly ClueRef[]): string {
  const names = clues.slice(0, MOST_CLUES_NAMED).map((clue) => nameClue(puzzle, clue));
  return listed(
    clues.length > names.length ? [...names, `${clues.length - names.length} more`] : names,
    'and',
  );
}

function Summary({ puzzle, review, grade }: Findings & { puzzle: Puzzle; review: Review }): JSX.Element {
  switch (review.status) {
    case 'unique':
      return (
        <Note tone="good">
          <strong>Exactly one answer</strong>
          {grade && (
            <p>
              Level: {nameLevel(grade.difficulty)}, with a score of {grade.score}.
            </p>
          )}
          {review.redundant && (
            <p>
              {review.redundant.length === 0
                ? 'No clue is redundant.'
                : `Redundant clues, of which any one can go: ${named(puzzle, review.redundant)}.`}
            </p>
          )}
        </Note>
      );
    case 'multiple':
      return (
        <Note tone="plain">
          <strong>Several answers</strong>
          {review.common && <p>{openInWords(puzzle, openCells(puzzle, review.common).length)}</p>}
        </Note>
      );
    case 'none':
      return (
        <Note tone="bad">
          <strong>No answer</strong>
          {review.contradiction && (
            <p>
              {review.contradiction.length > 0
                ? `${review.contradiction.length > 1 ? 'These clues cannot all' : 'This clue cannot'} hold: ${named(puzzle, review.contradiction)}.`
                : 'No clue is to blame: this layout has no answer.'}
            </p>
          )}
        </Note>
      );
    case 'timeout':
      return <Note tone="bad">Time ran out before the answers could be counted.</Note>;
  }
}

function openInWords({ width, height }: Puzzle, count: number): string {
  const others = count < width * height ? ' The others are the same in every answer.' : '';
  return `${counted(count, 'cell')} ${count === 1 ? 'is' : 'are'} still open.${others}`;
}

export function Report({ puzzle, review, grade, job }: Findings & { puzzle: Puzzle; job: Job }): JSX.Element {
  return (
    <div class="report">
      <div role="status" aria-label="Report">
        {review && <Summary puzzle={puzzle} review={review} grade={grade} />}
      </div>
      {job.isRunning && <Wait label="Checking" onCancel={job.cancel} />}
      <Problem>{job.problem}</Problem>
    </div>
  );
}
