import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ABOUT } from '../../../src/genres/catalogue.ts';
import type { GenreName, Puzzle } from '../../../src/puzzle/puzzle.ts';
import type { Details } from '../../../src/play/link.ts';
import { pathOf } from '../../../src/formats/link.ts';
import { Clock, Player } from '../../player/player.tsx';
import { Session } from '../../player/session.ts';
import { Button } from '../../ui/button.tsx';
import { useJob } from '../../work/use-job.ts';
import { Coach, useCoaching } from './coach.tsx';
import { blueprintOf } from './facts.ts';
import { Guide, Lesson } from './guide.tsx';
import { Heading } from './heading.tsx';
import { MakeForm, MakingWait, NextButton } from './make-form.tsx';
import { Paper } from './paper.tsx';
import { TakeAway } from './take-away.tsx';
import { useVerdict, VerdictLine } from './verdict.tsx';
import { usePlay } from '../../ui/use-play.ts';

interface Shown {
  readonly puzzle: Puzzle;
  readonly details: Details;
}

/** All of the page that belongs to one puzzle. Its parts take their places in the page's grid. */
function Desk({ puzzle, details }: Shown): JSX.Element {
  const session = useMemo(() => new Session(puzzle, details), [puzzle]);
  const [isRevealed, setRevealed] = useState(false);
  const coaching = useCoaching(session);
  const verdict = useVerdict(puzzle);
  const { solution, grade } = verdict;
  const answer = solution && 'answer' in solution ? solution.answer : undefined;
  const revealed = isRevealed ? answer : undefined;
  const blueprint = blueprintOf(puzzle, details);
  const difficulty = grade?.difficulty ?? blueprint?.difficulty;
  const code = blueprint && details.code;
  useEffect(() => {
    if (coaching.card) setRevealed(false);
  }, [coaching.card]);

  return (
    <>
      <div class="table" onKeyDown={coaching.onKeyDown}>
        <Heading puzzle={puzzle} title={details.title} difficulty={difficulty}>
          <Clock session={session} />
        </Heading>
        <Player
          session={session}
          overlay={coaching.card?.overlay}
          revealed={revealed}
          afterWin={<NextButton />}
        />
        <div class="row under">
          {revealed ? (
            <p class="verdict" role="status">
              This is {solution?.status === 'unique' ? 'the answer' : 'one of the answers'}. Your own marks
              are kept.
            </p>
          ) : (
            <VerdictLine {...verdict} />
          )}
          <Button icon="eye" look="quiet" disabled={!answer} onClick={() => setRevealed(!isRevealed)}>
            {isRevealed ? 'Hide answer' : 'Show answer'}
          </Button>
        </div>
        <Lesson about={ABOUT[puzzle.genre]} puzzle={puzzle} />
      </div>
      <Coach session={session} coaching={coaching} />
      <TakeAway puzzle={puzzle} details={{ ...details, code }} difficulty={difficulty} answer={revealed} />
      <Paper puzzle={puzzle} answer={revealed} title={details.title} difficulty={difficulty} code={code} />
    </>
  );
}

/** A genre's page. Without a puzzle to show, it makes one. */
export function PuzzlePage({ genre, shown }: { genre: GenreName; shown?: Shown }): JSX.Element | null {
  const about = ABOUT[genre];
  const making = useJob();
  if (!usePlay(genre)) return null;
  return (
    <>
      <div class="desk">
        {shown ? (
          <Desk key={pathOf(shown.puzzle)} puzzle={shown.puzzle} details={shown.details} />
        ) : (
          <div class="table">
            <div class="heading">
              <h1>{about.title}</h1>
            </div>
            <div class="vacant">
              {making.isRunning && <MakingWait job={making} />}
              {(making.wasCancelled || making.problem) && (
                <p>Choose a size and a level, then press New puzzle.</p>
              )}
            </div>
            <Lesson about={about} />
          </div>
        )}
        <MakeForm
          key="form"
          about={about}
          job={making}
          hasPuzzle={!!shown}
          like={shown && blueprintOf(shown.puzzle, shown.details)}
        />
      </div>
      <Guide about={about} />
    </>
  );
}
