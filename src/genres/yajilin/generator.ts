import type { Task } from '../../base/control.ts';
import { Deducer } from '../../deduce/deducer.ts';
import { NO, YES } from '../../engine/literal.ts';
import { isFullSize } from '../../generate/demands.ts';
import type { Draft } from '../../generate/draft.ts';
import { harden } from '../../generate/harden.ts';
import type { Made, Order } from '../../generate/order.ts';
import type { Random } from '../../generate/random.ts';
import { repair } from '../../generate/repair.ts';
import { X } from '../../generate/x.ts';
import { DIRECTIONS, type Grid, NONE } from '../../grid/grid.ts';
import { type Puzzle, puzzleOf } from '../../grid/puzzle.ts';
import { Arrows } from '../../rules/loop/arrows.ts';
import { Track } from '../../rules/loop/track.ts';
import { Loop } from './loop.ts';
import { modelOfTrack } from './model.ts';

/** In percent of the cells. */
interface Look {
  readonly leastClues: number;
  readonly mostClues: number;
  readonly leastLoop: number;
  readonly firstLoop: number;
}

const LOOKS: Readonly<Record<string, Look>> = {
  fewer: { leastClues: 4, mostClues: 16, leastLoop: 65, firstLoop: 76 },
  more: { leastClues: 20, mostClues: 25, leastLoop: 50, firstLoop: 64 },
};

class Course implements Draft {
  readonly deducer: Deducer;
  private readonly grid: Grid;
  private readonly random: Random;
  private readonly look: Look;
  private readonly answer: Int8Array;
  private readonly loop: Loop;
  private readonly track: Track;
  private readonly arrows: Arrows;
  /** What the last change did: the squares flipped, and pairs of a cell and its former role. */
  private readonly flipped: number[] = [];
  private readonly recast: number[] = [];
  private clueCount = 0;
  private zeroCount = 0;

  constructor({ grid, random, options }: Order) {
    this.grid = grid;
    this.random = random;
    this.look = LOOKS[String(options.clues)];
    this.track = new Track(grid, new Uint8Array(grid.cellCount));
    this.arrows = new Arrows(grid);
    this.answer = new Int8Array(this.track.variableCount).fill(NO);
    this.deducer = new Deducer(modelOfTrack(this.track, this.arrows, false), this.answer);
    this.loop = new Loop(grid, this.answer);
    this.loop.grow(random, Math.round(((X.first ?? this.look.firstLoop) * grid.cellCount) / 100));
    for (const cell of random.shuffle([...this.track.blocked.keys()]))
      if (!this.loop.passes(cell)) this.fillGap(cell);
    this.countArrows();
  }

  change(open: readonly number[]): boolean {
    const { random } = this;
    const cell = open.length > 0 ? this.focus(open) : random.below(this.grid.cellCount);
    const kind = random.below(100);
    this.flipped.length = this.recast.length = 0;
    if (kind < (X.bend ?? 60)) this.bend(cell);
    else if (kind < (X.aim ?? 80)) this.aimAt(cell);
    else this.switchRole(this.near(this.grid, cell));
    if (this.flipped.length + this.recast.length === 0) return false;
    this.countArrows();
    return true;
  }

  revert(): void {
    const { flipped, recast } = this;
    for (const square of flipped) this.loop.flip(square);
    for (let at = recast.length - 2; at >= 0; at -= 2) this.write(recast[at], recast[at + 1]);
    this.countArrows();
  }

  price(): number {
    const free = Math.ceil((this.look.leastClues * this.grid.cellCount) / 100);
    return (
      (X.price ?? 8) * Math.max(0, this.clueCount - free) +
      (X.zero ?? 2) * this.zeroCount +
      (X.flaw ?? 20) * this.flaws()
    );
  }

  isPresentable(): boolean {
    return this.flaws() === 0;
  }

  puzzle(): Puzzle {
    const { direction, count } = this.arrows;
    const cells = [...direction.keys()].filter((cell) => direction[cell] !== NONE);
    const clues = cells.map((cell) => ({ cell, value: count[cell], arrow: DIRECTIONS[direction[cell]] }));
    return puzzleOf('yajilin', this.grid, { clues });
  }

  private flaws(): number {
    const { look, clueCount, grid } = this;
    const share = grid.cellCount / 100;
    const allowance = isFullSize(grid) ? 0 : 1;
    return (
      Math.max(
        0,
        clueCount - Math.floor(look.mostClues * share) - allowance,
        Math.ceil(look.leastClues * share) - clueCount,
      ) +
      Math.max(0, Math.ceil(look.leastLoop * share) - this.loop.length - 2 * allowance) +
      Math.max(0, 2 * this.zeroCount + 1 - clueCount)
    );
  }

  /** A cell of an open variable, most likely where deduction has come close. */
  private focus(open: readonly number[]): number {
    const { grid, random, track } = this;
    let best = NONE;
    let fewest = 5;
    for (let tries = X.tries ?? 3; tries > 0; tries--) {
      const variable = random.pick(open);
      const cell = variable < grid.cellCount ? variable : track.end(variable, random.below(2));
      let openSides = 0;
      for (let side = 4 * cell; side < 4 * cell + 4; side++)
        if (includesSorted(open, track.sides[side])) openSides++;
      if (openSides >= fewest) continue;
      best = cell;
      fewest = openSides;
    }
    return best;
  }

  /** A cell of `grid` at most one step away in each axis from the same row and column as `cell`. */
  private near(grid: Grid, cell: number): number {
    return grid.cellAt(
      this.grid.row(cell) + this.random.below(3) - 1,
      this.grid.column(cell) + this.random.below(3) - 1,
    );
  }

  private bend(cell: number): void {
    const { loop, random, flipped, grid } = this;
    const { squares } = loop;
    const wanted = 1 + random.below(X.flips ?? 3);
    for (let tries = 0; tries < 4 * wanted && flipped.length < wanted; tries++) {
      const square = squares.cellAt(
        grid.row(cell) + random.below(4) - 2,
        grid.column(cell) + random.below(4) - 2,
      );
      if (square === NONE || flipped.includes(square) || !loop.canFlip(square)) continue;
      loop.flip(square);
      flipped.push(square);
    }
    const corners = flipped.flatMap((square) => loop.cornersOf(square));
    for (const corner of corners) if (loop.passes(corner)) this.cast(corner, ON_LOOP);
    for (const corner of random.shuffle(corners))
      if (!loop.passes(corner) && this.roleOf(corner) === ON_LOOP) this.fillGap(corner);
  }

  /** Turns a clue in the cell's row or column towards it, or one beside it any way. */
  private aimAt(cell: number): void {
    const { grid, random, arrows } = this;
    const direction = random.below(4);
    const clues = grid
      .ray(cell, direction ^ 2)
      .filter((other) => arrows.direction[other] !== NONE && arrows.direction[other] !== direction);
    if (clues.length > 0) this.cast(random.chance(70) ? clues[0] : random.pick(clues), direction);
  }

  /** Makes a shaded cell a clue, or a clue shaded. Shaded neighbours then become clues. */
  private switchRole(cell: number): void {
    if (cell === NONE || this.loop.passes(cell)) return;
    if (this.roleOf(cell) === SHADED) {
      this.makeClue(cell);
      return;
    }
    if (this.random.chance(30)) {
      this.makeClue(cell);
      return;
    }
    for (const other of this.grid.touching(cell)) if (this.answer[other] === YES) this.makeClue(other);
    this.cast(cell, SHADED);
  }

  private fillGap(cell: number): void {
    const crowded = this.grid.touching(cell).some((other) => this.answer[other] === YES);
    if (crowded || this.random.chance(X.gap ?? 20)) this.makeClue(cell);
    else this.cast(cell, SHADED);
  }

  private makeClue(cell: number): void {
    let direction: number;
    do direction = this.random.below(4);
    while (this.grid.neighbour(cell, direction) === NONE);
    this.cast(cell, direction);
  }

  private roleOf(cell: number): number {
    return this.answer[cell] === YES ? SHADED : this.arrows.direction[cell];
  }

  private cast(cell: number, role: number): void {
    if (this.roleOf(cell) === role) return;
    this.recast.push(cell, this.roleOf(cell));
    this.write(cell, role);
  }

  private write(cell: number, role: number): void {
    this.answer[cell] = role === SHADED ? YES : NO;
    this.track.blocked[cell] = role >= 0 ? 1 : 0;
    this.arrows.direction[cell] = role >= 0 ? role : NONE;
  }

  private countArrows(): void {
    const { direction, count } = this.arrows;
    const { neighbours } = this.grid;
    this.clueCount = this.zeroCount = 0;
    for (let cell = 0; cell < direction.length; cell++) {
      const way = direction[cell];
      if (way === NONE) continue;
      let shaded = 0;
      for (let at = neighbours[4 * cell + way]; at !== NONE; at = neighbours[4 * at + way])
        if (this.answer[at] === YES) shaded++;
      count[cell] = shaded;
      this.clueCount++;
      if (shaded === 0) this.zeroCount++;
    }
  }
}

/** A cell's role is one of these, or the direction of its arrow. */
const ON_LOOP = NONE;
const SHADED = -2;

function includesSorted(items: readonly number[], item: number): boolean {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (items[middle] < item) low = middle + 1;
    else high = middle;
  }
  return items[low] === item;
}

export function* attempt(order: Order): Task<Made | null> {
  const course = new Course(order);
  const patience = (X.p ?? 10) * order.grid.cellCount;
  if (!(yield* repair(course, order, X.at?.[order.level] ?? order.level, { patience, slack: X.s ?? 16 })))
    return null;
  if (!(yield* harden(course, order, X.hp ?? 400))) return null;
  return { puzzle: course.puzzle(), answer: course.deducer.answer };
}
