import { capitalised } from '../base/wording.ts';
import { ruleOf } from '../engine/cause.ts';
import { NO_MARKS } from '../grid/puzzle.ts';
import { type Firing, retrace } from './chain.ts';
import { marksOf } from './model.ts';
import type { Inference, Step, WhatIf } from './step.ts';
import type { Move, Walker } from './walker.ts';
import { type Telling, tellerOf } from './wording.ts';

const inOrder = (cells: Iterable<number>): number[] => [...new Set(cells)].sort((a, b) => a - b);

/** Puts a move into words. The walker must still be in the state in which it found the move. */
export function narrate(walker: Walker, move: Move): Step {
  const { voice } = walker;
  const { level, technique, literals } = move;
  const common = {
    level,
    technique: technique.name,
    rule: technique.rule,
    marks: marksOf(voice.grid, literals),
  };
  if (move.kind === 'direct') {
    const { subject, focus, cells, reason } = tell(walker, move.firing);
    return {
      ...common,
      look: `Look at ${subject}.`,
      focus: inOrder(focus),
      reason: capitalised(reason),
      cells: inOrder(cells),
    };
  }
  const focus = voice.cellsOf(literals);
  const look = `Look at ${voice.cells(focus)}${focus.length > 1 ? ', and whether the loop joins them' : ''}.`;
  const place = { look, focus };
  if (move.kind === 'reveal') {
    const reason = `No single what-if decides anything here. A search through all cases shows that ${voice.facts(literals)}.`;
    return { ...common, ...place, reason, cells: focus };
  }
  const whatIf = narrateWhatIf(walker, literals[0] ^ 1, move.links);
  const parts = [whatIf.assumption, ...whatIf.chain, whatIf.contradiction];
  const reason = `${parts.map((part) => part.reason).join(' ')} ${whatIf.conclusion}`;
  return { ...common, ...place, reason, cells: inOrder(parts.flatMap(({ cells }) => cells)), whatIf };
}

function tell(walker: Walker, firing: Firing): Telling {
  const rule = walker.deducer.engine.rules[ruleOf(firing.cause)];
  return tellerOf(walker.wording, rule).tell(rule, walker.occasion(firing));
}

function narrateWhatIf(walker: Walker, assumed: number, links: readonly Firing[]): WhatIf {
  const { voice, deducer } = walker;

  const told: Inference[] = [];
  retrace(deducer.engine, assumed, links, (firing) => {
    const { cells, reason } = tell(walker, firing);
    const breaks = told.length === 0;
    told.push({
      technique: walker.techniqueOf(firing).name,
      reason: breaks ? `But then ${reason}` : capitalised(reason),
      cells: inOrder(cells),
      marks: breaks ? NO_MARKS : marksOf(voice.grid, firing.literals),
    });
  });

  const assumption = {
    technique: 'Assumption',
    reason: `Suppose that ${voice.facts([assumed])}.`,
    cells: voice.cellsOf([assumed]),
    marks: marksOf(voice.grid, [assumed]),
  };
  const conclusion = `So in fact ${voice.facts([assumed ^ 1])}.`;
  return { assumption, chain: told.slice(1).reverse(), contradiction: told[0], conclusion };
}
