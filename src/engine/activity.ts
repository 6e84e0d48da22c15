const DECAY = 0.92;
const RESCALE_AT = 1e100;

/** A heap of variables, with those of recent conflicts on top (VSIDS). */
export class ActivityHeap {
  private readonly activity: Float64Array;
  private readonly heap: Int32Array;
  /** Each variable's index in `heap`, or -1. */
  private readonly place: Int32Array;
  private size: number;
  private increment = 1;

  constructor(variableCount: number) {
    this.activity = new Float64Array(variableCount);
    this.heap = new Int32Array(variableCount);
    this.size = variableCount;
    for (let variable = 0; variable < variableCount; variable++) {
      this.heap[variable] = variable;
      // Before any conflict, work through the variables in order, so that choices lie close together.
      this.activity[variable] = -variable * 1e-9;
    }
    this.place = this.heap.slice();
  }

  bump(variable: number): void {
    this.activity[variable] += this.increment;
    if (this.place[variable] >= 0) this.rise(variable, this.place[variable]);
  }

  decay(): void {
    this.increment /= DECAY;
    if (this.increment < RESCALE_AT) return;
    for (let variable = 0; variable < this.activity.length; variable++) this.activity[variable] /= RESCALE_AT;
    this.increment /= RESCALE_AT;
  }

  insert(variable: number): void {
    if (this.place[variable] < 0) this.rise(variable, this.size++);
  }

  /** Removes the most active variable. The heap must not be empty. */
  pop(): number {
    const { heap, activity, place } = this;
    const top = heap[0];
    const last = heap[--this.size];
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[last]) break;
      heap[at] = heap[child];
      place[heap[at]] = at;
      at = child;
    }
    heap[at] = last;
    place[last] = at;
    place[top] = -1;
    return top;
  }

  private rise(variable: number, from: number): void {
    const { heap, activity, place } = this;
    let at = from;
    while (at > 0 && activity[heap[(at - 1) >> 1]] < activity[variable]) {
      heap[at] = heap[(at - 1) >> 1];
      place[heap[at]] = at;
      at = (at - 1) >> 1;
    }
    heap[at] = variable;
    place[variable] = at;
  }
}
