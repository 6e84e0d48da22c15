import type { Names } from '../../../deduce/names.ts';
import type { Deduction } from '../../../deduce/wording.ts';
import { YES } from '../../../engine/literal.ts';
import { type Placement, SHAPE_LETTERS } from './placements.ts';
import type { Rooms } from './rooms.ts';

export function letterOf({ shape }: Placement): string {
  return SHAPE_LETTERS[shape];
}

function aShape(fit: Placement): string {
  return `${letterOf(fit) === 'T' ? 'a' : 'an'} ${letterOf(fit)}`;
}

/** "an L on A1, A2, A3 and B3". */
export function fitName(names: Names, fit: Placement): string {
  return `${aShape(fit)} on ${names.cells(fit.cells)}`;
}

/** Names a region by a cell close to the result: a shaded one if it can, and not one that is being decided. */
export function regionName(
  { rooms }: Rooms,
  { store, names, site, literals }: Deduction,
  room: number,
): string {
  const { cells } = rooms[room];
  const decided = names.cellsOf(literals);
  const shaded = cells.filter((cell) => store.value[cell] === YES);
  const others = cells.filter((cell) => !decided.includes(cell));
  const choice = [shaded, others].find(({ length }) => length > 0) ?? cells;
  return `the region of ${names.cell(names.grid.nearest(choice, decided[0] ?? rooms[site].cells[0]))}`;
}

/** Whether the result needs this fit to be ruled out. */
export function standsInTheWay({ cells }: Placement, literals: readonly number[]): boolean {
  return (
    literals.length === 0 ||
    literals.some((literal) => cells.includes(literal >> 1) === ((literal & 1) === 1))
  );
}

/** What the fits that are left have in common. */
export function conclusion({ names, literals }: Deduction, fits: readonly Placement[], other = ''): string {
  if (fits.length === 0) return 'No L, I, T or S fits that way.';
  const covered = names.cellsOf(literals.filter((literal) => (literal & 1) === 0));
  const missed = names.cellsOf(literals.filter((literal) => literal & 1));
  if (fits.length === 1) {
    const only = covered.length === 4 ? `${aShape(fits[0])}:` : `${fitName(names, fits[0])}, so`;
    return `The only ${other}fit is ${only} ${names.facts(literals)}.`;
  }
  const two = fits.length === 2;
  const fitNames = fits.map((fit) => fitName(names, fit));
  const shared = [
    ...(covered.length > 0
      ? [`${two ? 'Both' : 'All'} cover ${names.cells(covered)}, so ${names.theyAre(covered, 'shaded')}.`]
      : []),
    ...(missed.length > 0
      ? [
          `${two ? 'Neither' : 'None'} covers ${names.cells(missed, 'or')}, so ${names.theyAre(missed, 'unshaded')}.`,
        ]
      : []),
  ];
  return `There are ${fits.length} ${other}fits${two ? `: ${fitNames.join(', and ')}` : ''}. ${shared.join(' ')}`;
}
