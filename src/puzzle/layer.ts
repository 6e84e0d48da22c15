import { NONE } from '../geometry/grid.ts';
import { itemsIn, type MarkItem, type MarkList, NO_MARKS } from './marks.ts';
import type { Marks } from './puzzle.ts';

export const BLANK = 0;
/** What belongs to the answer: shading, a line, a digit. */
export const INK = 1;
/** What does not: a dot, a cross, a digit ruled out. */
export const NO_INK = 2;
export const PENCIL = 3;

export type Mark = typeof BLANK | typeof INK | typeof NO_INK | typeof PENCIL;

/** A genre's words for a cell's two states, to follow "C4 is". */
export interface Words {
  readonly shaded: string;
  readonly unshaded: string;
}

/**
 * One kind of thing that a player writes on a puzzle. It has so many places, each of which is in the answer or
 * not. A place is a variable to the engine and a slot to a saved game.
 */
export interface Layer {
  /** The lists of `Marks` that hold its `INK`, its `NO_INK` and, if it has that, its `PENCIL`. */
  readonly lists: readonly MarkList[];
  readonly count: number;
  /** What its lists must hold, for an error: "cells from 0 to 24". */
  readonly range: string;
  /** Only in a layer of shading. */
  readonly words?: Words;
  /** The place of an item of its lists, or `NONE` if that is not one. */
  placeOf(item: MarkItem): number;
  itemAt(place: number): MarkItem;
  /** The one or two cells at a place. */
  cellsOf(place: number): number[];
  /** Follows "Look at", and gives nothing away. */
  subject(place: number): string;
  /** Clauses that state what is so: "C4 is shaded". */
  facts(inked: readonly number[], crossed: readonly number[]): string[];
  /** For a screen reader: a mark just made, and all that is written at a cell. */
  describeMark(place: number, mark: Mark): string;
  describeCell(cell: number, markAt: (place: number) => Mark): string[];
  /** The places that some marks rule out without saying so, as pencil marks do by leaving a digit out. */
  excluded?(marks: Marks): number[];
}

export function placesIn(layer: Layer, marks: Partial<Marks>, mark: Exclude<Mark, typeof BLANK>): number[] {
  const list = layer.lists.at(mark - 1);
  return list ? itemsIn(marks, list).map((item) => layer.placeOf(item)) : [];
}

/** The marks of some layers, given the places of each that hold a mark. */
export function marksFrom(
  layers: readonly Layer[],
  places: (layer: Layer, mark: Mark) => readonly number[],
): Marks {
  const lists = layers.flatMap((layer) =>
    layer.lists.map((list, at) => [
      list,
      places(layer, (at + 1) as Mark).map((place) => layer.itemAt(place)),
    ]),
  );
  return { ...NO_MARKS, ...Object.fromEntries(lists) };
}

/** For a layer whose items are simply its places. */
export function numbered(count: number, noun: string): Pick<Layer, 'count' | 'range' | 'placeOf' | 'itemAt'> {
  return {
    count,
    range: `${noun}s from 0 to ${count - 1}`,
    placeOf: (item) =>
      typeof item === 'number' && Number.isInteger(item) && item >= 0 && item < count ? item : NONE,
    itemAt: (place) => place,
  };
}

/** A clause for each list that is not empty. */
export function clauses(
  ...lists: [places: readonly number[], say: (places: readonly number[]) => string][]
): string[] {
  return lists.filter(([places]) => places.length > 0).map(([places, say]) => say(places));
}
