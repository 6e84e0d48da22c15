import { PencilpressError } from '../base/errors.ts';
import { findGenre } from '../genres/lookup.ts';
import type { PuzzleDocument } from '../formats/document.ts';
import { type Entry, failure } from './entry.ts';
import { LONGEST_INPUT, LONGEST_LIST } from './limits.ts';
import { LineSplitter } from './lines.ts';
import { type Line, LineError, refuse } from '../codecs/refusal.ts';
import { Records } from './records.ts';

export type { Entry };

export interface ReadOptions {
  /** The genre of typed grids that do not name theirs, by any of its names. */
  readonly genre?: string;
}

type Chunk = string | Uint8Array;

/** Turns the pieces of one input into entries. An input that holds nothing gives one error. */
class BatchReader {
  private readonly splitter = new LineSplitter();
  private readonly records: Records;
  private readonly ready: Entry[] = [];
  private empty = true;
  /** Set once the input turns out not to be text. */
  stopped = false;

  constructor({ genre }: ReadOptions) {
    this.records = new Records(genre === undefined ? undefined : findGenre(genre).about, (entry) => {
      this.ready.push(entry);
      this.empty = false;
    });
  }

  private *fail(error: unknown): Generator<Entry> {
    const entry = failure(1, error);
    this.records.flush();
    this.empty = false;
    yield* this.ready.splice(0);
    yield entry;
  }

  private *take(lines: Iterable<Line | LineError>): Generator<Entry> {
    try {
      for (const line of lines) {
        if (line instanceof LineError) yield* this.fail(line);
        else this.records.push(line);
        if (this.ready.length > 0) yield* this.ready.splice(0);
      }
    } catch (error) {
      this.stopped = true;
      yield* this.fail(error);
    }
  }

  push(chunk: Chunk): Generator<Entry> {
    return this.take(this.splitter.push(chunk));
  }

  *end(): Generator<Entry> {
    if (this.stopped) return;
    yield* this.take(this.splitter.end());
    this.records.flush();
    yield* this.ready.splice(0);
    if (this.empty) yield failure(1, new PencilpressError('input', 'There is no puzzle in the input.'));
  }
}

/** Reads a batch as it arrives, in any mix of formats and in constant memory. A bad item stops no other. */
export async function* streamPuzzles(
  chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
  options: ReadOptions = {},
): AsyncGenerator<Entry> {
  const reader = new BatchReader(options);
  for await (const chunk of typeof chunks === 'string' || chunks instanceof Uint8Array ? [chunks] : chunks) {
    yield* reader.push(chunk);
    if (reader.stopped) return;
  }
  yield* reader.end();
}

/** As `streamPuzzles`, for an input that is already at hand. */
export function* readEntries(input: Chunk, options: ReadOptions = {}): Generator<Entry> {
  if (input?.length > LONGEST_INPUT) {
    throw new PencilpressError('limit', `The input is past the limit of ${LONGEST_INPUT / 1e6} MB.`);
  }
  const reader = new BatchReader(options);
  yield* reader.push(input);
  yield* reader.end();
}

function documentOf({ document, error, line }: Entry, input: Chunk): PuzzleDocument {
  if (document) return document;
  const isOneLine = typeof input === 'string' && !/[\r\n]/.test(input.trim());
  throw new PencilpressError(error.kind, isOneLine ? error.message : `Line ${line}: ${error.message}`);
}

/** Every puzzle in links, pzprv3 files, typed grids, text or JSON. The first bad one throws. */
export function readPuzzles(input: Chunk, options: ReadOptions = {}): PuzzleDocument[] {
  const documents: PuzzleDocument[] = [];
  for (const entry of readEntries(input, options)) {
    if (documents.push(documentOf(entry, input)) > LONGEST_LIST) {
      throw new PencilpressError('limit', `The input is past the limit of ${LONGEST_LIST} puzzles.`);
    }
  }
  return documents;
}

/** The one puzzle that the input holds. */
export function readPuzzle(input: Chunk, options: ReadOptions = {}): PuzzleDocument {
  const [first, second] = readEntries(input, options);
  const document = documentOf(first, input);
  if (second && documentOf(second, input)) {
    refuse(`The input holds more than one puzzle: a second starts on line ${second.line}.`);
  }
  return document;
}
