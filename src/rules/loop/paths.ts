import type { Grid } from '../../geometry/grid.ts';

/** The fields of one entry of the undo log. */
const [POSITION, FAR_A, NEAR_A, LENGTH_A, FAR_B, NEAR_B, LENGTH_B, ENTRY_SIZE] = [0, 1, 2, 3, 4, 5, 6, 7];

/** What a rule does with the paths that have changed. A site is a cell of the loop. */
export interface PathVisitor<State> {
  examinePath(state: State, a: number, b: number): void;
  examineLoop(state: State, site: number): void;
}

/** The paths that lines which never branch form on a grid, kept in step with the trail. */
export class Paths {
  lineCount = 0;
  /** For the end of a path: its number of cells. A cell with no line is its own path. */
  readonly length: Int32Array;
  /** For the end of a path: its other end. */
  private readonly mate: Int32Array;
  /** One entry for each line, so that it can be taken back when the engine has undone it. */
  private readonly log: Int32Array;

  constructor({ cellCount, edgeCount }: Grid) {
    this.mate = new Int32Array(cellCount).map((_, cell) => cell);
    this.length = new Int32Array(cellCount).fill(1);
    this.log = new Int32Array(ENTRY_SIZE * edgeCount);
  }

  /** Adds the line between two cells, which stands at `position` on the trail. */
  join(position: number, nearA: number, nearB: number): void {
    const { mate, length, log } = this;
    const logged = ENTRY_SIZE * this.lineCount++;
    const farA = mate[nearA];
    const farB = mate[nearB];
    log[logged + POSITION] = position;
    log[logged + FAR_A] = farA;
    log[logged + NEAR_A] = nearA;
    log[logged + LENGTH_A] = length[farA];
    log[logged + FAR_B] = farB;
    log[logged + NEAR_B] = nearB;
    log[logged + LENGTH_B] = length[farB];
    if (farA === nearB) return;
    mate[farA] = farB;
    mate[farB] = farA;
    length[farA] = length[farB] = length[farA] + length[farB];
  }

  /** Forgets the lines from that position on. */
  takeBack(position: number): void {
    const { mate, length, log } = this;
    while (this.lineCount > 0 && log[ENTRY_SIZE * (this.lineCount - 1) + POSITION] >= position) {
      const entry = ENTRY_SIZE * --this.lineCount;
      mate[log[entry + FAR_A]] = log[entry + NEAR_A];
      mate[log[entry + FAR_B]] = log[entry + NEAR_B];
      length[log[entry + FAR_A]] = log[entry + LENGTH_A];
      length[log[entry + FAR_B]] = log[entry + LENGTH_B];
    }
  }

  /** Visits the paths and loops of all but so many lines, and the path before them, which may have been the only one. */
  visitSince<State>(lineCount: number, visitor: PathVisitor<State>, state: State): void {
    const { mate, log } = this;
    for (let line = Math.max(0, lineCount - 1); line < this.lineCount; line++) {
      const entry = ENTRY_SIZE * line;
      const a = log[entry + FAR_A];
      const b = log[entry + FAR_B];
      if (a === log[entry + NEAR_B]) visitor.examineLoop(state, a);
      else if (mate[a] === b && mate[b] === a) visitor.examinePath(state, a, b);
    }
  }
}
