// Reads one field of a puzzle's JSON, or says what it must be.
import { refuse } from '../codecs/refusal.ts';
import { edgeBlocks } from '../codecs/rows.ts';
import { gridOf, NONE, type Size } from '../geometry/grid.ts';

export type Fields = Readonly<Record<string, unknown>>;

export function wrong(field: string, wanted: string): never {
  return refuse(`In the JSON, "${field}" must be ${wanted}.`);
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsAt(value: unknown, field: string): Fields {
  return isFields(value) ? value : wrong(field, 'an object');
}

export function listAt(value: unknown, field: string): unknown[] {
  return Array.isArray(value) ? value : wrong(field, 'a list');
}

export function numberAt(value: unknown, field: string): number {
  return typeof value === 'number' ? value : wrong(field, 'a number');
}

export function textAt(value: unknown, field: string): string | undefined {
  if (value === undefined || value === null) return undefined;
  return typeof value === 'string' ? value : wrong(field, 'a string');
}

/** The characters of a block that is written as one string a row. */
export function blockAt(value: unknown, field: string, { width, height }: Size, allowed: string): string[] {
  const rows = listAt(value, field);
  if (rows.length !== height) wrong(field, `a list of ${height} rows, not ${rows.length}`);
  const pattern = new RegExp(`^[${allowed}]{${width}}$`);
  return rows.flatMap((row, index) =>
    typeof row === 'string' && pattern.test(row)
      ? row.split('')
      : wrong(`${field}[${index}]`, `${width} characters, each one of "${allowed}"`),
  );
}

export function edgesAt(value: unknown, field: string, size: Size, allowed: string): string[] {
  const edges = fieldsAt(value, field);
  const blocks = edgeBlocks(size);
  return ['right', 'below'].flatMap((side, at) =>
    blockAt(edges[side], `${field}.${side}`, blocks[at], allowed),
  );
}

export function cellAt(row: unknown, column: unknown, field: string, size: Size): number {
  const whole = Number.isInteger(row) && Number.isInteger(column);
  const cell = whole ? gridOf(size).cellAt(Number(row), Number(column)) : NONE;
  return cell === NONE ? wrong(field, 'at a row and column of the grid, counted from 0') : cell;
}
