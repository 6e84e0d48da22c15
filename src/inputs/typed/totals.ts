import { quoted } from '../../base/wording.ts';
import { refuse } from '../../codecs/refusal.ts';
import { commonWidth, type Row } from '../../codecs/blocks.ts';
import { numberIn, isEmpty } from '../../codecs/glyphs.ts';

interface Totalled {
  /** The rows of region labels. */
  readonly rows: readonly Row[];
  readonly rowTotals: (number | null)[];
  readonly columnTotals: (number | null)[];
}

type Side = 'left' | 'right';

function isTotal(cell: string): boolean {
  return isEmpty(cell) || cell === '?' || numberIn(cell) !== undefined;
}

export function totalsIn(cells: readonly string[], line: number): (number | null)[] {
  const wrong = cells.find((cell) => !isTotal(cell));
  if (wrong !== undefined) refuse(`The total ${quoted(wrong)} is not a number, or "." for none.`, line);
  return cells.map((cell) => numberIn(cell) ?? null);
}

export function columnTotalsIn({ cells, line }: Row, width: number): (number | null)[] {
  if (cells.length !== width) {
    refuse(
      `There are ${cells.length} column totals for ${width} columns. Give each column one, or "." for none.`,
      line.number,
    );
  }
  return totalsIn(cells, line.number);
}

function endOf<Item>(items: readonly Item[], side: Side): Item {
  return items[side === 'left' ? 0 : items.length - 1];
}

function withoutEnd({ line, cells }: Row, side: Side): Row {
  return { line, cells: side === 'left' ? cells.slice(1) : cells.slice(0, -1) };
}

function endsInCorner({ cells }: Row, side: Side): boolean {
  return numberIn(endOf(cells, side)) === undefined;
}

function divide(table: readonly Row[], totalsRow: Row | undefined, side: Side | undefined): Totalled {
  const body = table.filter((row) => row !== totalsRow);
  const ends = body.map(({ cells }) =>
    side && isTotal(endOf(cells, side)) ? endOf(cells, side) : undefined,
  );
  const rows = body.map((row, at) => (side && ends[at] !== undefined ? withoutEnd(row, side) : row));
  const width = commonWidth(rows, ' Its total, if it has one, must be a number.');
  const rowTotals = ends.map((end) => numberIn(end ?? '') ?? null);
  if (!totalsRow) return { rows, rowTotals, columnTotals: Array<null>(width).fill(null) };
  const hasCorner = side && totalsRow.cells.length === width + 1 && endsInCorner(totalsRow, side);
  return {
    rows,
    rowTotals,
    columnTotals: columnTotalsIn(hasCorner ? withoutEnd(totalsRow, side) : totalsRow, width),
  };
}

/** Letters show by themselves where the grid ends and the totals begin. */
function divideLetters(table: readonly Row[]): Totalled {
  const isTotalsRow = ({ cells }: Row): boolean =>
    cells.slice(1, -1).every(isTotal) && 2 * cells.filter(isTotal).length > cells.length;
  const totalsRows = [...new Set([table[0], table[table.length - 1]])].filter(isTotalsRow);
  const body = table.filter((row) => !totalsRows.includes(row));
  const stray = totalsRows.length > 1 ? totalsRows[1] : body.find(({ cells }) => cells.every(isTotal));
  if (stray || body.length === 0) {
    const { line } = stray ?? table[0];
    refuse('There is a second line of totals. Write each row total at one end of its row.', line.number);
  }
  const sides = (['left', 'right'] as const).filter((side) =>
    body.some(({ cells }) => isTotal(endOf(cells, side))),
  );
  if (sides.length > 1) refuse('There are totals both left and right of the rows.', body[0].line.number);
  if (sides.length + totalsRows.length === 0) {
    refuse(
      'The grid has no totals. Write them above or below it, and left or right of it.',
      body[0].line.number,
    );
  }
  return divide(table, totalsRows.at(0), sides.at(0));
}

function addsUp({ rowTotals, columnTotals }: Totalled): boolean {
  const bounds = (totals: (number | null)[], length: number): [number, number] => [
    totals.reduce<number>((sum, total) => sum + (total ?? 0), 0),
    totals.some((total) => (total ?? 0) > length)
      ? -1
      : totals.reduce<number>((sum, total) => sum + (total ?? length), 0),
  ];
  const [rows, columns] = [bounds(rowTotals, columnTotals.length), bounds(columnTotals, rowTotals.length)];
  return Math.max(rows[0], columns[0]) <= Math.min(rows[1], columns[1]);
}

/** Among numbers, only the empty corner shows where the totals are, or else their sums do. */
function divideNumbers(table: readonly Row[], hadBlankLine: boolean): Totalled {
  const readings = [table[0], table[table.length - 1]].flatMap((totalsRow) =>
    (['left', 'right'] as const).flatMap((side) => {
      const body = table.filter((row) => row !== totalsRow);
      const length = body[0]?.cells.length;
      const corner = totalsRow.cells.length === length && endsInCorner(totalsRow, side);
      const fits =
        (corner || totalsRow.cells.length === length - 1) &&
        body.every((row) => row.cells.length === length && !withoutEnd(row, side).cells.some(isEmpty));
      return fits ? [divide(table, totalsRow, side)] : [];
    }),
  );
  const likely = readings.filter((reading) => {
    const complete = ![...reading.rowTotals, ...reading.columnTotals].includes(null);
    return complete ? readings.length === 1 || addsUp(reading) : !hadBlankLine && addsUp(reading);
  });
  if (likely.length === 1) return likely[0];
  // A ragged row is the likelier cause, and the more useful one to name.
  const inner = table.slice(1, -1);
  const ragged = inner.find(({ cells }) => cells.length !== inner[0].cells.length);
  if (ragged) commonWidth(table.slice(Number(table[0].cells.length < inner[0].cells.length), -1));
  return refuse(
    'It is unclear which numbers are the totals. Write the regions as letters, or "." in the corner where the totals meet.',
    table[0].line.number,
  );
}

/**
 * Parts a table into region labels and the totals above or below them, and left or right of them. A blank
 * line that was taken from round the table may have been a line of missing totals.
 */
export function splitTotals(table: readonly Row[], hadBlankLine: boolean): Totalled {
  const cells = table.flatMap((row) => row.cells);
  return cells.filter((cell) => !isTotal(cell)).length > 1
    ? divideLetters(table)
    : divideNumbers(table, hadBlankLine);
}
