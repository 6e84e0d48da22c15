import { literalOf, NO, YES } from '../engine/literal.ts';
import { INK, type Layer, type Mark, marksFrom, NO_INK, PENCIL, placesIn } from '../puzzle/layer.ts';
import type { MarkItem, MarkList } from '../puzzle/marks.ts';
import type { Answer, Marks } from '../puzzle/puzzle.ts';

/**
 * Variables that no player marks, such as "the loop passes this corner". Only implied rules may set them, and
 * they must all follow from a whole answer. So every step is still a mark that a hint can show.
 */
export interface Helpers {
  readonly count: number;
  cellsOf(place: number): number[];
}

const isLayer = (block: Layer | Helpers): block is Layer => 'lists' in block;

/** A model's variables: the places of each layer or block of helpers in turn. `YES` is what the answer holds. */
export class Variables {
  readonly count: number;
  readonly layers: readonly Layer[];
  /** 1 for each helper variable. */
  readonly isHelper: Uint8Array;
  private readonly starts = new Map<Layer | Helpers, number>();

  constructor(...blocks: (Layer | Helpers)[]) {
    this.layers = blocks.filter(isLayer);
    this.count = blocks.reduce((start, block) => {
      this.starts.set(block, start);
      return start + block.count;
    }, 0);
    this.isHelper = new Uint8Array(this.count);
    for (const [block, start] of this.starts)
      if (!isLayer(block)) this.isHelper.fill(1, start, start + block.count);
  }

  /** The variable of a block's first place. */
  startOf(block: Layer | Helpers): number {
    return this.starts.get(block) ?? Number.NaN;
  }

  /** The one or two cells at a variable. */
  cellsOf(variable: number): number[] {
    for (const [block, start] of this.starts)
      if (variable < start + block.count) return block.cellsOf(variable - start);
    return [];
  }

  cellOf(variable: number): number {
    return this.cellsOf(variable)[0];
  }

  /** The places of a layer that the literals give a mark, in rising order. */
  placesOf(layer: Layer, literals: readonly number[], mark: Mark): number[] {
    const start = this.startOf(layer);
    return literals
      .filter((literal) => mark !== PENCIL && (literal & 1) === Number(mark === NO_INK))
      .map((literal) => (literal >> 1) - start)
      .filter((place) => place >= 0 && place < layer.count)
      .sort((a, b) => a - b);
  }

  marksOf(literals: readonly number[]): Marks {
    return marksFrom(this.layers, (layer, mark) => this.placesOf(layer, literals, mark));
  }

  literalsOf(marks: Marks): number[] {
    return this.layers.flatMap((layer) => {
      const start = this.startOf(layer);
      const crossed = new Set([...placesIn(layer, marks, NO_INK), ...(layer.excluded?.(marks) ?? [])]);
      return [
        ...placesIn(layer, marks, INK).map((place) => literalOf(start + place, YES)),
        ...Array.from(crossed, (place) => literalOf(start + place, NO)),
      ];
    });
  }

  answerOf(values: Int8Array): Answer {
    const answer: Partial<Record<MarkList, MarkItem[]>> = { shaded: [], lines: [] };
    for (const layer of this.layers) {
      const start = this.startOf(layer);
      const items: MarkItem[] = [];
      for (let place = 0; place < layer.count; place++)
        if (values[start + place] === YES) items.push(layer.itemAt(place));
      answer[layer.lists[0]] = items;
    }
    return answer as Answer;
  }
}
