import { ABOUT } from '../../genres/catalogue.ts';
import type { Layout } from '../../render/layout.ts';
import { GREYS } from '../../render/palette.ts';
import type { Fonts } from '../../render/typeface.ts';
import { figureOf } from '../page/figure.ts';
import { Misfit } from '../page/misfit.ts';
import { NORMAL_PRINT, plain } from '../page/typesetter.ts';
import { answerOf, type PrintPuzzle } from '../puzzles.ts';
import type { SheetOptions } from '../settings.ts';
import { layoutSheet } from './layout.ts';

const CELL = 18;
const MARGIN = 36;

/** For grids that no paper holds: each alone on a page of its own size. */
function layoutOversize(
  puzzles: readonly PrintPuzzle[],
  { answers, labels }: SheetOptions,
  fonts: Fonts,
): Layout {
  const solved = answers === 'none' ? [] : puzzles;
  const figures = [
    ...puzzles.map(({ puzzle, marks }) => figureOf(puzzle, { marks, labels }, NORMAL_PRINT)),
    ...solved.map((item, index) =>
      figureOf(item.puzzle, { answer: answerOf(item, `Puzzle ${index + 1}`), labels }, NORMAL_PRINT),
    ),
  ];
  return {
    title: plain(puzzles[0].title ?? ABOUT[puzzles[0].puzzle.genre].title),
    pageCount: figures.length,
    palette: GREYS,
    fonts,
    page(index) {
      const figure = figures[index];
      const [width, height] = [figure.width, figure.height].map((cells) => cells * CELL + 2 * MARGIN);
      return { x: 0, y: 0, width, height, shapes: figure.at(CELL).draw(MARGIN, MARGIN) };
    },
  };
}

/** A sheet, or larger pages if a grid needs them. */
export function layoutAnySize(puzzles: readonly PrintPuzzle[], options: SheetOptions, fonts: Fonts): Layout {
  try {
    return layoutSheet(puzzles, options, fonts);
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    return layoutOversize(puzzles, options, fonts);
  }
}
