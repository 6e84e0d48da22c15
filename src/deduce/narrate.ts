import { capitalised } from '../base/wording.ts';
import { type Firing, retrace } from './chain.ts';
import type { Inference, Step, WhatIf } from './step.ts';
import type { Move, Walker } from './walker.ts';

export const inOrder = (cells: Iterable<number>): number[] => [...new Set(cells)].sort((a, b) => a - b);

/** Puts a move into words. The walker must still be in the state in which it found the move. */
export function narrate(walker: Walker, move: Move): Step {
  const { names } = walker;
  const { level, technique, literals } = move;
  const common = {
    level,
    technique: technique.name,
    rule: technique.rule,
    marks: walker.deducer.variables.marksOf(literals),
  };
  if (move.kind === 'direct') {
    const { subject, focus, cells, reason } = walker.reasonOf(move.firing);
    return {
      ...common,
      look: `Look at ${subject}.`,
      focus: inOrder(focus),
      reason: capitalised(reason),
      cells: inOrder(cells),
    };
  }
  const focus = names.cellsOf(literals);
  const look = `Look at ${names.subject(literals[0])}.`;
  const place = { look, focus };
  if (move.kind === 'reveal') {
    const reason = `No single what-if decides anything here. A search through all cases shows that ${names.facts(literals)}.`;
    return { ...common, ...place, reason, cells: focus };
  }
  const whatIf = narrateWhatIf(walker, literals[0] ^ 1, move.links, move.inTurn);
  const parts = [whatIf.assumption, ...whatIf.chain, whatIf.contradiction];
  const reason = `${parts.map((part) => part.reason).join(' ')} ${whatIf.conclusion}`;
  return { ...common, ...place, reason, cells: inOrder(parts.flatMap(({ cells }) => cells)), whatIf };
}

function narrateWhatIf(walker: Walker, assumed: number, links: readonly Firing[], inTurn = false): WhatIf {
  const { names, deducer } = walker;

  const inferences: Inference[] = [];
  const tell = (firing: Firing): void => {
    const { cells, reason } = walker.reasonOf(firing);
    const breaks = inferences.length === 0;
    inferences.push({
      technique: walker.techniqueOf(firing).name,
      reason: breaks ? `But then ${reason}` : capitalised(reason),
      cells: inOrder(cells),
      marks: deducer.variables.marksOf(breaks ? [] : firing.literals),
    });
  };
  retrace(deducer.engine, assumed, links, tell, inTurn);

  const assumption = {
    technique: 'Assumption',
    reason: `Suppose that ${names.facts([assumed])}.`,
    cells: names.cellsOf([assumed]),
    marks: walker.deducer.variables.marksOf([assumed]),
  };
  const conclusion = `So in fact ${names.facts([assumed ^ 1])}.`;
  return { assumption, chain: inferences.slice(1).reverse(), contradiction: inferences[0], conclusion };
}
