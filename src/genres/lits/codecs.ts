import { Board } from '../../checks/board.ts';
import { type AnswerRows, SHADING_ROWS } from '../../codecs/answer-rows.ts';
import { EMPTY } from '../../codecs/glyphs.ts';
import { LINK_WALLS, type LinkPart } from '../../codecs/link-parts.ts';
import { joined, rowsOf } from '../../codecs/rows.ts';
import { drawWalled, shadingAt, type TextCodec } from '../../codecs/text.ts';
import { gridOf } from '../../geometry/grid.ts';
import { wallsBetween } from '../../geometry/regions.ts';
import type { Answer, Puzzle } from '../../puzzle/puzzle.ts';
import { piecesOf } from './letters.ts';

/** Under the flag `d`, the body holds one region character a cell. */
export const LINK_WALLS_OR_REGIONS: LinkPart = {
  ...LINK_WALLS,
  read(link, puzzle) {
    if (!link.flags.includes('d')) return LINK_WALLS.read(link, puzzle);
    link.part = 'regions';
    const regions = rowsOf(puzzle, () => link.character(/[a-z\d]/i)).flat();
    return { walls: wallsBetween(gridOf(puzzle), regions) };
  },
};

/** The letter of each shaded cell that belongs to an L, I, T or S. */
function lettersOf(puzzle: Puzzle, answer: Answer): Map<number, string> {
  return new Map(
    piecesOf(new Board(puzzle, answer)).flatMap(({ cells, letter }) =>
      letter ? cells.map((cell) => [cell, letter] as const) : [],
    ),
  );
}

export const LETTERED_ROWS: AnswerRows = {
  ...SHADING_ROWS,
  extras(puzzle, answer) {
    const letters = lettersOf(puzzle, answer);
    return { shapes: joined(rowsOf(puzzle, (cell) => letters.get(cell) ?? EMPTY)) };
  },
};

export const LETTERED_TEXT: TextCodec = {
  draw(puzzle, marks) {
    const [letters, markAt] = [lettersOf(puzzle, marks), shadingAt(marks)];
    return drawWalled(puzzle, (cell) => letters.get(cell) ?? markAt(cell));
  },
};
