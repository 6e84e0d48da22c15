import type { Task } from '../../../base/control.ts';
import { isCompact, needsHeadStart } from '../../../generate/demands.ts';
import { harden } from '../../../generate/harden.ts';
import type { Made, Order } from '../../../generate/order.ts';
import { polish, repair } from '../../../generate/repair.ts';
import { puzzleOf } from '../../../puzzle/puzzle.ts';
import { wallsBetween } from '../../../geometry/regions.ts';
import { FloorDraft, stridingDraft } from './draft.ts';
import { Layout } from './layout.ts';

/** Cells to a region. Roomier regions leave more to choose from, and so make harder puzzles. */
const MEAN_REGION = { least: 6, roomy: 7.2, roomiest: 7.7, most: 9 };

export function* attempt(order: Order): Task<Made | null> {
  const { grid, random, level } = order;
  const { cellCount } = grid;
  const compact = isCompact(grid);
  // An expert LITS takes the head start at any size.
  const tough = level === 'expert' || needsHeadStart(order);
  const fewest = Math.ceil(cellCount / MEAN_REGION.most);
  const roomy = compact ? MEAN_REGION.roomiest : MEAN_REGION.roomy;
  const most = Math.max(4, fewest, Math.floor(cellCount / (tough ? roomy : MEAN_REGION.least)));
  const layout = Layout.densest(grid, random, most, level === 'easy' ? 4 : 1);
  if (layout.pieces.length < fewest) return null;
  const draft = new FloorDraft(order, layout);
  if (!draft.mend(10 * cellCount, 20)) return null;
  if (tough) polish(draft, order, 2 * cellCount, () => draft.tightness());
  if (!(yield* repair(draft, order, level, { patience: 3 * cellCount, slack: 2, radius: 5 }))) return null;
  const drift = { patience: 5, radii: compact ? [] : [6] };
  if (!(yield* harden(stridingDraft(draft, order), order, drift))) return null;
  const walls = wallsBetween(grid, draft.floor.partition.regionOf);
  return {
    puzzle: puzzleOf('lits', grid, { walls }),
    answer: draft.deducer.variables.answerOf(layout.answer),
  };
}
