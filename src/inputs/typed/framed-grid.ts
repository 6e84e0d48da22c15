import { validateSize } from '../../api/validate.ts';
import { quoted } from '../../base/wording.ts';
import type { About } from '../../genres/genre.ts';
import { cellName } from '../../geometry/names.ts';
import { type Marks, type Puzzle, puzzleOf } from '../../puzzle/puzzle.ts';
import { NO_MARKS } from '../../puzzle/marks.ts';
import { FRAMED_PITCH, SHADED, UNSHADED, isEmpty } from '../../codecs/glyphs.ts';
import { type Line, refuse } from '../../codecs/refusal.ts';
import { placesOf } from '../../codecs/rows.ts';
import { isSeries } from './table.ts';
import { columnTotalsIn, totalsIn } from './totals.ts';
import { holds } from './guessed.ts';

const FRAME = /[+|\u2500-\u257f]/;
const CORNERS = /[+┌┐└┘├┤┬┴┼╴╵╶╷]/g;
const UPRIGHT = /^[|│]$/;
const LEVEL = /^[-─]+$/;
/** A shaded cell of an answer may show its shape's letter. */
const SHAPE = /^[A-Z]$/;

export function isFramed(lines: readonly Line[]): boolean {
  const drawsTop = lines.slice(0, 2).some(({ text }) => /^\s*[┌+][-─]/.test(text));
  // A table with a border round every cell has the regions' labels in it.
  return (
    drawsTop &&
    !lines
      .slice(1)
      .every(({ text }) => /^\s*[┌├└+][-─┬┼┴+]+[┐┤┘+]\s*$|^\s*(?:[|│] *[\p{L}\d]+ *)+[|│]\s*$/u.test(text))
  );
}

/** One line of the drawing, cut at the frame. */
interface Slice {
  readonly number: number;
  readonly inner: string;
  readonly before: string;
  readonly after: string;
}

function sliced({ number, text }: Line, length: number): Slice {
  const start = text.search(FRAME);
  if (start < 0 || !FRAME.test(text.charAt(start + length)) || FRAME.test(text.slice(start + length + 1))) {
    refuse('The line is not as wide as the frame. Paste the grid with its spaces kept.', number);
  }
  const [before, after] = [text.slice(0, start).trim(), text.slice(start + length + 1).trim()];
  return { number, inner: text.slice(start, start + length + 1), before, after };
}

/** Ours is fixed. A drawing in plus signs has whatever distance its corners keep. */
function pitchOf(slices: readonly Slice[]): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const corners = slices.flatMap(({ inner }) => [...inner.matchAll(CORNERS)].map(({ index }) => index));
  const common = corners.reduce(divisor, slices[0].inner.length - 1);
  return common % FRAMED_PITCH === 0 ? FRAMED_PITCH : common;
}

function wallsIn(slices: readonly Slice[], width: number, pitch: number): number[] {
  const right: boolean[] = [];
  const below: boolean[] = [];
  for (const [at, { inner, number }] of slices.slice(1, -1).entries()) {
    const holdsCells = at % 2 === 0;
    for (let column = holdsCells ? 1 : 0; column < width; column++) {
      const start = column * pitch;
      const drawn = (holdsCells ? inner[start] : inner.slice(start + 1, start + pitch)).trim();
      if (drawn !== '' && !(holdsCells ? UPRIGHT : LEVEL).test(drawn)) {
        refuse(`${quoted(drawn)} stands where a wall or a space belongs.`, number);
      }
      (holdsCells ? right : below).push(drawn !== '');
    }
  }
  return [...right, ...below].flatMap((isWall, edge) => (isWall ? [edge] : []));
}

function wordsOf({ text }: Line): string[] {
  return text.trim().split(/\s+/);
}

function totalsAround(outside: readonly Line[], rows: readonly Slice[], width: number): Partial<Puzzle> {
  const [line, second] = outside;
  if (second) refuse('There is a second line of totals.', second.number);
  const both = rows.find(({ before, after }) => before && after);
  if (both) refuse('There are totals both left and right of the row.', both.number);
  return {
    rowTotals: rows.flatMap(({ before, after, number }) => totalsIn([before + after], number)),
    columnTotals: line
      ? columnTotalsIn({ line, cells: wordsOf(line) }, width)
      : Array<null>(width).fill(null),
  };
}

/** Reads a grid that is drawn with its walls, in box characters or in `+`, `-` and `|`. */
export function readFramedGrid(all: readonly Line[], about: About): { puzzle: Puzzle; marks: Marks } {
  const labelled = isSeries(wordsOf(all[0]), 'letters');
  const lines = all.slice(Number(labelled));
  const first = lines.findIndex(({ text }) => FRAME.test(text));
  const last = lines.findLastIndex(({ text }) => FRAME.test(text));
  const slices = lines
    .slice(first, last + 1)
    .map((line) => sliced(line, lines[first].text.trim().length - 1));
  const bottom = slices[slices.length - 1];
  if (slices.length < 3 || slices.length % 2 === 0 || !/^[└+][-─┴+]+[┘+]$/.test(bottom.inner)) {
    refuse('The frame is not closed: a line of the grid is missing.', bottom.number);
  }
  const pitch = pitchOf(slices);
  if (pitch < 2) refuse('The corners of the drawing do not line up.', slices[0].number);
  const rows = slices.filter((_, at) => at % 2 === 1).map((row) => (labelled ? { ...row, before: '' } : row));
  const size = { width: (bottom.inner.length - 1) / pitch, height: rows.length };
  validateSize(size);

  const cells = rows.flatMap(({ inner, number }, row) =>
    Array.from({ length: size.width }, (_, column) => {
      const text = inner.slice(column * pitch + 1, (column + 1) * pitch).trim();
      if (isEmpty(text) || text === SHADED || text === UNSHADED) return text;
      const name = cellName(size, row * size.width + column);
      return SHAPE.test(text)
        ? SHADED
        : refuse(`Cell ${name} holds ${quoted(text)}, which is no mark.`, number);
    }),
  );
  const outside = [...lines.slice(0, first), ...lines.slice(last + 1)];
  const hasTotals = holds(about, 'totals');
  const extra = outside.at(0) ?? rows.find(({ before, after }) => before || after);
  if (extra && !hasTotals) refuse(`${about.title} has nothing outside its frame.`, extra.number);
  const walls = wallsIn(slices, size.width, pitch);
  return {
    puzzle: puzzleOf(about.name, size, { walls, ...(hasTotals && totalsAround(outside, rows, size.width)) }),
    marks: { ...NO_MARKS, shaded: placesOf(cells, SHADED), unshaded: placesOf(cells, UNSHADED) },
  };
}
