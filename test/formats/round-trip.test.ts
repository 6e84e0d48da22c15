import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { readPuzzle, readPuzzles } from '../../src/inputs/read.ts';
import { hasMarks } from '../../src/puzzle/marks.ts';
import { drawGrid } from '../../src/formats/text.ts';
import { FORMATS, writePuzzle } from '../../src/formats/write.ts';
import { AWKWARD_TEXTS, documents, marksFor, puzzleOfSize, puzzles, FIRST_GENRES } from './arbitraries.ts';

const RUNS = { seed: 6, numRuns: 300 };

test('a link reads back to its puzzle', () => {
  fc.assert(
    fc.property(puzzles(), (puzzle) => {
      expect(readLink(writeLink(puzzle))).toEqual(puzzle);
    }),
    RUNS,
  );
});

test.each(['text', 'json'] as const)('%s reads back with its details and its answer', (format) => {
  fc.assert(
    fc.property(documents, (document) => {
      expect(readPuzzle(writePuzzle(document, format, { answer: true }))).toEqual(document);
    }),
    RUNS,
  );
});

test.each(['pzprv3', 'json'] as const)('%s keeps marks, title and author', (format) => {
  const text = fc.constantFrom(...AWKWARD_TEXTS);
  const marked = puzzles().chain((puzzle) =>
    fc.record({
      puzzle: fc.constant(puzzle),
      marks: marksFor(puzzle).map((marks) => (hasMarks(marks) ? marks : undefined)),
      title: text,
      author: text,
    }),
  );
  fc.assert(
    fc.property(marked, (document) => {
      expect(readPuzzle(writePuzzle(document, format))).toEqual(document);
    }),
    RUNS,
  );
});

test('text keeps the shading of unfinished work', () => {
  const marked = puzzles().chain((puzzle) =>
    fc.record({ puzzle: fc.constant(puzzle), marks: marksFor(puzzle) }),
  );
  fc.assert(
    fc.property(marked, (document) => {
      const { marks, notes } = readPuzzle(writePuzzle(document, 'text'));
      expect([marks?.shaded ?? [], notes]).toEqual([document.marks.shaded, undefined]);
    }),
    RUNS,
  );
});

test('zeros stay clues in text, even where every cell has a clue', () => {
  const puzzle = readLink('kurodoko/2/2/0300');
  expect(readPuzzle(writePuzzle({ puzzle }, 'text'))).toEqual({ puzzle });
});

test('a grid with row and column labels reads back', () => {
  fc.assert(
    fc.property(puzzles(FIRST_GENRES, 3), (puzzle) => {
      const read = readPuzzle(drawGrid(puzzle, { labels: true }), { genre: puzzle.genre });
      expect({ ...read.puzzle, variants: puzzle.variants }).toEqual(puzzle);
    }),
    RUNS,
  );
});

test.each(['\n', '\n\n', '\r\n\r\n'])(
  'a batch in mixed formats, parted by %j, reads back in order',
  (gap) => {
    const batches = fc.array(fc.tuple(documents, fc.constantFrom(...FORMATS), fc.boolean()), {
      minLength: 2,
      maxLength: 5,
    });
    fc.assert(
      fc.property(batches, (batch) => {
        const text = batch
          .map(([document, format, answer]) => writePuzzle(document, format, { answer }))
          .join(gap);
        expect(readPuzzles(text).map(({ puzzle }) => puzzle)).toEqual(batch.map(([{ puzzle }]) => puzzle));
      }),
      { ...RUNS, numRuns: 100 },
    );
  },
);

describe.each(FIRST_GENRES)('the largest $title', (about) => {
  const [puzzle] = fc.sample(puzzleOfSize(about, { width: 100, height: 100 }), { seed: 6, numRuns: 1 });
  test.each(FORMATS)('reads back from %s', (format) => {
    expect(readPuzzle(writePuzzle({ puzzle }, format)).puzzle).toEqual(puzzle);
  });
});

test('JSON keeps any title and seed, on one line', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', '\n', '\0', '\u0085', '\u2028', '\u009b', '\ud800', '\ufeff'),
  });
  fc.assert(
    fc.property(fc.record({ puzzle: puzzles(), title: text, seed: text }), (document) => {
      const line = writePuzzle(document, 'json');
      expect(line).not.toMatch(/[\p{Cc}\u2028]/u);
      expect(readPuzzle(Buffer.from(line))).toEqual(document);
    }),
    { ...RUNS, numRuns: 50 },
  );
});
