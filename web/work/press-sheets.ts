import type { GeneratedPuzzle } from '../../src/api/make.ts';
import * as print from '../../src/print/index.ts';
import { answerOf } from '../../src/print/puzzles.ts';
import { groupsOf } from '../../src/print/selection.ts';
import { draftClassSet } from '../../src/print/sheet/class-set.ts';
import { withKeyApart } from '../../src/print/sheet/key.ts';
import type { Draft, Edition, Making, SheetOrder } from './print-order.ts';

type Sheets = readonly (readonly print.PrintPuzzle[])[];

function layoutsOf(
  { pupils, options, keyApart }: SheetOrder,
  sheets: Sheets,
  fonts: print.Fonts,
): print.Layout[] {
  return (keyApart ? withKeyApart(options) : [options]).map((how) =>
    pupils === undefined
      ? print.layoutSheet(sheets[0], how, fonts)
      : print.layoutClassSet(sheets, how, fonts),
  );
}

export function draftSheets(
  order: SheetOrder,
  samples: readonly GeneratedPuzzle[],
  fonts: print.Fonts,
): Draft {
  const { selection, seed, own, pupils, options } = order;
  if (!selection) {
    // It is solved even if no answer is printed, so that nobody is handed a puzzle without one.
    const solved = { ...own!, answer: answerOf(own!, 'This puzzle') };
    return { layouts: layoutsOf(order, [[solved]], fonts), groups: [] };
  }
  const groups = groupsOf(selection, seed);
  const sheets =
    pupils === undefined
      ? [print.draftPuzzles(selection, samples)]
      : draftClassSet(selection, pupils, samples);
  if (!options.worked) return { layouts: layoutsOf(order, sheets, fonts), groups };
  // An empty stand-in has no solution to work through.
  const sampled = new Set(samples.map(({ puzzle }) => puzzle));
  const worked = sheets[0].every(({ puzzle }) => sampled.has(puzzle));
  const drafted = { ...order, options: { ...options, worked, labels: true } };
  return { layouts: layoutsOf(drafted, sheets, fonts), groups, estimate: worked ? 'about' : 'more than' };
}

export async function makeSheets(order: SheetOrder, making: Making, fonts: print.Fonts): Promise<Edition> {
  const { selection, pupils, seed = making.drawnSeed } = order;
  // What will not fit is refused before any puzzle is made.
  const { layouts } = draftSheets(order, [], fonts);
  if (!selection) return { layouts };
  const how = { seed, onProgress: making.onProgress };
  const sheets =
    pupils === undefined
      ? [await print.makePuzzles(selection, how)]
      : await print.makeClassSet(selection, pupils, how);
  return { layouts: layoutsOf(order, sheets, fonts), seed };
}
