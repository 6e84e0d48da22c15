// Patterns of 3s. They rest on the numbers alone. A site is the first 3, and the detail the way to the second.
import { oneTechnique, type Technique, type WordedRule, worded } from '../../../deduce/wording.ts';
import { NO, YES } from '../../../engine/literal.ts';
import { PATTERN, type Rule } from '../../../engine/rule.ts';
import type { Store } from '../../../engine/store.ts';
import { DOWN, NONE, RIGHT } from '../../../geometry/grid.ts';
import type { Field } from './field.ts';
import { outcomeOf } from './outcome.ts';

function fromEachThree({ numbers }: Field, examine: (store: Store, cell: number, way: number) => void): Rule {
  return {
    tier: PATTERN,
    propagateAll(store) {
      for (let cell = 0; cell < numbers.length; cell++) {
        if (numbers[cell] !== 3) continue;
        examine(store, cell, RIGHT);
        examine(store, cell, DOWN);
      }
    },
    // No mark changes what it finds, and none is part of its reason.
    propagate() {},
    explain() {},
  };
}

/** Whether the loop round just these two cells would satisfy every number. */
function mayBeWholeLoop(field: Field, first: number, second: number): boolean {
  const { beside } = field;
  const isInside = (cell: number): boolean => cell === first || cell === second;
  return (
    field.firstUnmet((border) => isInside(beside[2 * border]) !== isInside(beside[2 * border + 1])) === NONE
  );
}

const ADJACENT: Technique = {
  name: 'Adjacent threes',
  rule: 'The loop passes two 3s side by side in an S: between them, and along the far side of each. The line between them cannot go straight on.',
  effort: 2.5,
};

export function adjacentThrees(field: Field): WordedRule {
  const rule = fromEachThree(field, (store, cell, way) => {
    const other = field.grid.neighbour(cell, way);
    if (field.numberIn(other) !== 3) return;
    store.force(field.side(cell, way + 2), YES, cell, way);
    store.force(field.side(other, way), YES, cell, way);
    if (!mayBeWholeLoop(field, cell, other)) store.force(field.side(cell, way), YES, cell, way);
    for (let corner = way - 1; corner <= way; corner++) {
      const straightOn = field.arm(field.corners[4 * cell + corner], corner === way ? way + 1 : corner);
      if (straightOn !== NONE) store.force(straightOn, NO, cell, way);
    }
  });
  const wording = oneTechnique(ADJACENT, (_rule, deduction) => {
    const { names, site, detail } = deduction;
    const cells = [site, field.grid.neighbour(site, detail)];
    const subject = `the 3s in ${names.cells(cells)}`;
    const shape = mayBeWholeLoop(field, cells[0], cells[1])
      ? 'goes round both or passes them'
      : 'passes them';
    const reason = `${subject} are side by side, so the loop ${shape} in an S, one way round or the other. Either way, ${outcomeOf(deduction, cells)}.`;
    return { subject, focus: cells, cells, reason };
  });
  return worded(rule, wording);
}

const DIAGONAL: Technique = {
  name: 'Diagonal threes',
  rule: 'Two 3s on a diagonal, with nothing but 2s between them, each have lines on their two outer sides.',
  effort: 3,
};

/** The first cell beyond `cell` on a diagonal that holds no 2, or `NONE`. */
function pastTwos(field: Field, cell: number, way: number): number {
  const next = field.grid.diagonals[4 * cell + way];
  return field.numberIn(next) === 2 ? pastTwos(field, next, way) : next;
}

export function diagonalThrees(field: Field): WordedRule {
  const rule = fromEachThree(field, (store, cell, way) => {
    const other = pastTwos(field, cell, way);
    if (field.numberIn(other) !== 3) return;
    for (let side = way; side < way + 2; side++) {
      store.force(field.side(cell, side + 2), YES, cell, way);
      store.force(field.side(other, side), YES, cell, way);
    }
  });
  const wording = oneTechnique(DIAGONAL, (_rule, deduction) => {
    const { names, site, detail } = deduction;
    const focus = [site, pastTwos(field, site, detail)];
    const cells = [site];
    while (!cells.includes(focus[1])) cells.push(field.grid.diagonals[4 * cells[cells.length - 1] + detail]);
    const subject = `the 3s in ${names.cells(focus)}`;
    const how = cells.length > 2 ? 'have only 2s between them' : 'share a corner';
    const reason = `${subject} ${how}, and each needs a line at the corner that faces the other, so neither can have two there. So ${outcomeOf(deduction, cells)}.`;
    return { subject, focus, cells, reason };
  });
  return worded(rule, wording);
}
