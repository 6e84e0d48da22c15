// Finds the unwritten marks that a hint rests on, and tells the hint on a grid that holds no others.
import { DIFFICULTIES, LEVELS } from '../base/levels.ts';
import { OPEN } from '../engine/literal.ts';
import { Bookkeeping } from './bookkeeping.ts';
import { linksInTurn } from './chain.ts';
import { narrowed, type Source } from './head-start.ts';
import { inOrder, narrate } from './narrate.ts';
import type { Premise, Step } from './step.ts';
import type { Move, Walker } from './walker.ts';

/** The move by which a source gives some of its dots. It takes the walker back to the state that the source saw. */
function moveOf(walker: Walker, source: Source, dots: readonly number[]): Move {
  walker.deducer.engine.undo(source.seen);
  if ('firing' in source)
    return walker.directMoves(source.level, [narrowed(source.firing, (dot) => dots.includes(dot))], 0)[0];
  return walker.whatIf(source.level, [{ literal: dots[0] ^ 1, round: source.round }], 0);
}

/** The moves that give the dots that `move` needs, and those that these need in turn, in order. */
function movesBefore(walker: Walker, move: Move, sources: ReadonlyMap<number, Source>): Move[] {
  const { engine, store } = walker.deducer;
  const needed = new Set(walker.reasonsFor(move));
  const [{ seen: start }] = sources.values();
  const trail = [...store.trail.subarray(start, store.size)];
  const moves: Move[] = [];
  for (const literal of trail.toReversed()) {
    if (!needed.has(literal)) continue;
    const source = sources.get(literal);
    const reasons: number[] = [];
    if (source) {
      const dots = trail.filter((dot) => needed.has(dot) && sources.get(dot) === source);
      for (const dot of dots) needed.delete(dot);
      moves.unshift(moveOf(walker, source, dots));
      reasons.push(...walker.reasonsFor(moves[0]));
    } else {
      engine.explain(literal, reasons);
    }
    for (const reason of reasons) needed.add(reason);
  }
  return moves;
}

/**
 * With fewer marks on the grid, a rule may give the same result by another of its cases. A what-if is taken link by
 * link, since the player sees each drawn before reading the next.
 */
function foundAgain(walker: Walker, move: Move): Move {
  if (move.kind === 'reveal') return move;
  if (move.kind === 'what-if') {
    const links = linksInTurn(walker.deducer.engine, move.literals[0] ^ 1, move.links);
    return links ? { ...move, links, inTurn: true } : move;
  }
  const again = walker
    .firingsOf([move.firing.cause.rule])
    .filter(({ literals }) => move.literals.every((literal) => literals.includes(literal)));
  const found = again.find(({ cause }) => cause.site === move.firing.cause.site) ?? again.at(0);
  if (!found) return move;
  const firing = narrowed(found, (literal) => move.literals.includes(literal));
  return { ...move, firing, technique: walker.techniqueOf(firing) };
}

/** Where a rule of a lower level gives some of a move's literals, that move instead. */
function easier(walker: Walker, { level, literals }: Move): Move | undefined {
  for (const below of LEVELS.slice(0, DIFFICULTIES.indexOf(level))) {
    const firings = walker
      .firings(below)
      .map((firing) => narrowed(firing, (literal) => literals.includes(literal)))
      .filter((firing) => firing.literals.length > 0);
    if (firings.length > 0) return walker.directMoves(below, firings, 0)[0];
  }
  return undefined;
}

/**
 * Gives each move as it stands when its turn comes, and then makes it. Moves that were found side by side now see
 * each other, so one may leave the next an easier way, or nothing to do.
 */
function* replayed(walker: Walker, moves: readonly Move[]): Generator<Move> {
  const isOpen = (literal: number): boolean => walker.deducer.store.value[literal >> 1] === OPEN;
  for (const move of moves) {
    while (move.literals.some(isOpen)) {
      const literals = move.literals.filter(isOpen);
      const rest =
        move.kind === 'direct' ? { ...move, literals, firing: narrowed(move.firing, isOpen) } : move;
      const found = easier(walker, rest) ?? foundAgain(walker, rest);
      yield found;
      walker.mark(found.literals);
    }
  }
}

/** All that a walker has taken as known. */
interface Known {
  readonly written: readonly number[];
  /** What the player has drawn in another way. */
  readonly shown: readonly number[];
  /** The dots that it found by itself. */
  readonly sources: ReadonlyMap<number, Source>;
}

/** Puts a move into words that are true of the player's grid. The walker must still be as it was when it found it. */
export function narrateHint(walker: Walker, move: Move, { written, shown, sources }: Known): Step {
  const before = sources.size > 0 ? movesBefore(walker, move, sources) : [];
  walker.restart([...written, ...shown]);

  const bookkeeping = new Bookkeeping(walker, shown);
  const premises: Premise[] = [];
  for (const found of replayed(walker, before)) {
    premises.push(...bookkeeping.premisesOf(found));
    const { technique, reason, cells, marks, whatIf } = narrate(walker, found);
    const obvious = found.technique.obvious ?? false;
    premises.push({ technique, reason, cells, marks, obvious, ...(whatIf && { whatIf }) });
  }
  const found = foundAgain(walker, move);
  premises.push(...bookkeeping.premisesOf(found));
  const step = narrate(walker, found);
  if (premises.length === 0) return step;

  const { technique, reason, cells, marks } = step;
  const parts = [...premises, step];
  return {
    ...step,
    reason: parts.map((part) => part.reason).join(' '),
    cells: inOrder(parts.flatMap((part) => part.cells)),
    unwritten: { premises, last: { technique, reason, cells, marks } },
  };
}
