import type { Hint } from '../../../src/deduce/results.ts';
import type { Step } from '../../../src/deduce/step.ts';
import type { Marks } from '../../../src/puzzle/puzzle.ts';
import type { Overlay } from '../../player/play-board.tsx';
import { STATUS_WORDS } from './verdict.tsx';

export type Question = 'check' | 'hint';

/** One screenful of advice. The player turns to the next only by asking. */
export interface Card {
  readonly tone: 'good' | 'bad' | 'plain';
  readonly heading: string;
  readonly text: string;
  readonly overlay?: Overlay;
  /** The label of the button that turns to the next card. */
  readonly next?: string;
  readonly write?: Marks;
  readonly erase?: Marks;
}

/** Rings pick out a few cells. Round more, they only clutter the grid. */
function ifFew(cells: readonly number[]): readonly number[] {
  return cells.length <= 4 ? cells : [];
}

/** A what-if, one inference a card. What is supposed so far stays on the grid. */
function chainCards({ whatIf }: Step): Card[] {
  if (!whatIf) return [];
  const links = [whatIf.assumption, ...whatIf.chain, whatIf.contradiction];
  return links.map(({ reason, cells }, index) => ({
    tone: 'plain',
    heading: `What if? Step ${index + 1} of ${links.length}`,
    text: reason,
    overlay: {
      highlight: cells,
      ringed: index === links.length - 1 ? ifFew(cells) : [],
      supposed: links.slice(0, index + 1).map((link) => link.marks),
    },
    next: index === links.length - 1 ? 'And so?' : 'Next',
  }));
}

function stepCards(step: Step): Card[] {
  const { look, focus, rule, technique, cells, marks } = step;
  const place = { highlight: focus, ringed: ifFew(focus) };
  return [
    { tone: 'plain', heading: 'Where to look', text: look, overlay: place, next: 'Which rule?' },
    { tone: 'plain', heading: technique, text: rule, overlay: place, next: 'Show me why' },
    ...chainCards(step),
    {
      tone: 'plain',
      heading: step.whatIf ? 'The conclusion' : 'The reason',
      text: step.whatIf?.conclusion ?? step.reason,
      overlay: { highlight: cells, supposed: [marks] },
      write: marks,
    },
  ];
}

export function cardsFor(question: Question, hint: Hint): Card[] {
  switch (hint.status) {
    case 'mistake':
      return [
        { tone: 'bad', heading: 'Not quite', text: 'At least one of your marks is wrong.', next: 'Show me' },
        {
          tone: 'bad',
          heading: 'A wrong mark',
          text: hint.reason,
          overlay: { ringed: hint.cells },
          erase: hint.marks,
        },
      ];
    case 'step':
      return question === 'hint'
        ? stepCards(hint.step)
        : [{ tone: 'good', heading: 'Right so far', text: 'Every mark agrees with the answer.' }];
    case 'solved':
      return [{ tone: 'good', heading: 'All done', text: 'Nothing is left to find.' }];
    default:
      return [
        {
          tone: 'bad',
          heading: 'No help for this one',
          text: `Help needs a puzzle with one answer. The solver says: ${STATUS_WORDS[hint.status]}.`,
        },
      ];
  }
}
