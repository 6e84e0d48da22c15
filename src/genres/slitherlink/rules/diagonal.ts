import { NO, OPEN, YES } from '../../../engine/literal.ts';
import type { Store } from '../../../engine/store.ts';
import { DOWN, RIGHT } from '../../../geometry/grid.ts';
import { addMarks, type Field, markOf } from './field.ts';
import { NumberRule } from './number-rule.ts';

/** How many lines a pair of borders may hold, as bits. */
export const [NEITHER, ONE, BOTH, ANY] = [1, 2, 4, 7];

/** By the counts of the pair on one side of a dot, those of the other pair: the loop has two lines there or none. */
const ACROSS_DOT = Uint8Array.of(0, 5, 2, 7, 1, 5, 3, 7);
/** At `8 * number + counts`: those of the pair at the opposite corner of the number's cell. */
const ACROSS_NUMBER = new Uint8Array(40).map(
  (_, at) =>
    [0, 1, 2].reduce((counts, lines) => counts | ((at & (1 << lines) ? 1 << (at >> 3) : 0) >> lines), 0) &
    ANY,
);
/** By the sum of two marks that are not both open. */
const MARKED = Uint8Array.of(NEITHER, NEITHER | ONE, ONE, ONE | BOTH, BOTH);

const MOST_PAIRS = 16;

/**
 * Numbers in a row on a diagonal, and the pairs of borders that the diagonal passes between. Number `i` has pairs
 * `2i + 1` and `2i + 2` at two of its corners, and the first and last pairs lie just beyond the row.
 */
export class Run {
  readonly cells = new Int32Array(MOST_PAIRS / 2);
  /** At `2 * pair`: its two borders, or `NONE`. */
  readonly borders = new Int32Array(2 * MOST_PAIRS);
  /** For each pair, the counts that its marks allow. */
  readonly marked = new Uint8Array(MOST_PAIRS);
  /** The corner of each cell that faces the next. */
  way = RIGHT;
  last = 0;
  private readonly field: Field;

  constructor(field: Field) {
    this.field = field;
  }

  read(value: Int8Array, first: number, way: number, length: number): void {
    const { cells, borders, marked } = this;
    const { corners, dots, grid } = this.field;
    this.way = way;
    this.last = 2 * length + 1;
    for (let index = 0; index < length; index++)
      cells[index] = index === 0 ? first : grid.diagonals[4 * cells[index - 1] + way];
    for (let pair = 0; pair <= this.last; pair++) {
      const dot = pair < 2 ? corners[4 * first + (way ^ 2)] : corners[4 * cells[(pair >> 1) - 1] + way];
      const facing = pair & 1 ? way : way ^ 2;
      const a = markOf(value, (borders[2 * pair] = dots.edges[4 * dot + facing]));
      const b = markOf(value, (borders[2 * pair + 1] = dots.edges[4 * dot + ((facing + 1) & 3)]));
      marked[pair] = a === OPEN && b === OPEN ? ANY : MARKED[a + b + 2];
    }
  }

  /** What some counts of a pair and its marks allow the next pair, which is at `pair + step`. */
  pass(counts: number, pair: number, step: number): number {
    const lower = step > 0 ? pair : pair - 1;
    const allowed = counts & this.marked[pair];
    return lower & 1
      ? ACROSS_NUMBER[8 * this.field.numbers[this.cells[lower >> 1]] + allowed]
      : ACROSS_DOT[allowed];
  }

  /** The mark that the open borders of a pair get if it has one of these counts, or `OPEN`. */
  forced(pair: number, counts: number): number {
    const marked = this.marked[pair];
    const left = counts & marked;
    if (left === marked || left === 0) return OPEN;
    if (left === ONE) return marked === ANY ? OPEN : marked & BOTH ? NO : YES;
    return left === NEITHER ? NO : left === BOTH ? YES : OPEN;
  }
}

/** What a detail holds. */
export function partsOf(detail: number): { way: number; length: number; pair: number } {
  return { way: detail & 3, length: (detail >> 2) & 7, pair: detail >> 5 };
}

/**
 * Carries what is known of the lines at a corner along a diagonal, through dots and numbers in turn.
 * A site is the first cell of a run.
 */
export class Diagonal extends NumberRule {
  readonly run: Run;
  private readonly shortest: number;
  private readonly longest: number;
  private readonly ahead = new Uint8Array(MOST_PAIRS);

  constructor(field: Field, tier: number, shortest: number, longest: number) {
    super(field, tier);
    this.run = new Run(field);
    this.shortest = shortest;
    this.longest = longest;
  }

  override propagateAll(store: Store): void {
    const { numbers } = this.field;
    for (let cell = 0; cell < numbers.length; cell++) {
      if (!this.isLive(store, cell)) continue;
      this.examineFrom(store, cell, RIGHT, 1);
      this.examineFrom(store, cell, DOWN, 1);
    }
  }

  explain(store: Store, first: number, detail: number, _literal: number, reason: number[]): void {
    const { way, length } = partsOf(detail);
    this.run.read(store.value, first, way, length);
    addMarks(store, this.run.borders.subarray(0, 4 * length + 4), reason);
  }

  protected examine(store: Store, cell: number): void {
    const { field } = this;
    for (let way = RIGHT; way <= DOWN; way++) {
      let first = cell;
      for (let reach = 1; reach <= this.longest && this.isLive(store, first); reach++) {
        this.examineFrom(store, first, way, reach);
        first = field.grid.diagonals[4 * first + (way ^ 2)];
      }
    }
  }

  /** The runs from a number that hold at least `reach` numbers. */
  private examineFrom(store: Store, first: number, way: number, reach: number): void {
    const { field } = this;
    let cell = first;
    for (let length = 1; length <= this.longest && this.isLive(store, cell); length++) {
      if (length >= reach && length >= this.shortest) this.examineRun(store, first, way, length);
      cell = field.grid.diagonals[4 * cell + way];
    }
  }

  private examineRun(store: Store, first: number, way: number, length: number): void {
    const { run, ahead } = this;
    run.read(store.value, first, way, length);
    const { last, borders } = run;
    const detail = way | (length << 2);
    ahead[0] = ANY;
    for (let pair = 0; pair < last; pair++) ahead[pair + 1] = run.pass(ahead[pair], pair, 1);
    if ((ahead[last] & run.marked[last]) === 0) {
      store.fail(first, detail);
      return;
    }
    for (let pair = last, behind = ANY; pair >= 0; pair--) {
      const mark = run.forced(pair, ahead[pair] & behind);
      for (let at = 2 * pair; mark !== OPEN && at < 2 * pair + 2; at++)
        if (markOf(store.value, borders[at]) === OPEN)
          store.force(borders[at], mark, first, detail | (pair << 5));
      if (pair > 0) behind = run.pass(behind, pair, -1);
    }
  }
}
