import { expect, it } from 'vitest';
import { generate } from '../../src/api/generate.ts';
import { GENRES } from '../../src/genres/catalogue.ts';
import { button, expectSoon, expectText, newPuzzle, SOLVED, writeHintIn } from './app.ts';
import { downloaded, pdfPageCount } from './downloads.ts';
import { marked, movesOf, playByKeyboard, playByPointer, tabToBoard } from './hands.ts';
import { open } from './visitor.ts';

// The genres without shading are played in tests of their own.
it.each(GENRES.filter(({ example }) => example.answer.shaded.length > 0))(
  '$title: makes the puzzle that Node makes, and plays it to the end',
  async ({ name, title }) => {
    const page = await open('');
    await page.getByRole('link', { name: new RegExp(`^${title}`) }).click();
    await expectText(page, /exactly one answer, graded easy/);

    const seed = `</svg> ${title} é`;
    const { puzzle, answer, code } = generate({ genre: name, size: 5, difficulty: 'easy', seed });
    await page.getByLabel('Width').selectOption({ label: '5' });
    await page.getByLabel('Easy').check();
    await page.getByLabel('Seed or reprint code').fill(seed);
    expect(await newPuzzle(page)).toEqual(puzzle);
    await expectText(page, code);

    // By pointer, with a reload halfway.
    const moves = movesOf(puzzle, answer);
    const half = Math.floor(moves.length / 2);
    await playByPointer(page, puzzle, moves.slice(0, half));
    const halfway = await marked(page);
    expect(halfway).not.toEqual([]);
    await page.reload();
    await expectSoon(() => marked(page)).toEqual(halfway);
    await playByPointer(page, puzzle, moves.slice(half, -1));
    expect(await page.getByText(SOLVED).count()).toBe(0);
    await playByPointer(page, puzzle, moves.slice(-1));
    await expectText(page, SOLVED);

    // A hint at each of its depths.
    await button(page, 'Clear the grid').click();
    await button(page, 'Hint').click();
    await button(page, 'Which rule?').click();
    await button(page, 'Show me why').click();
    expect(await marked(page)).toEqual([]);
    await writeHintIn(page);
    expect(await marked(page)).not.toEqual([]);
    await button(page, 'Is it right so far?').click();
    await expectText(page, 'Right so far');
    await button(page, 'Undo').click();

    // By keyboard alone.
    await page.reload();
    await page.getByRole('grid').waitFor();
    await tabToBoard(page);
    await playByKeyboard(page, puzzle, moves);
    await expectText(page, SOLVED);
    expect(await page.getByRole('status', { name: 'Last move' }).textContent()).toMatch(
      /[A-E][1-5].* Solved in/,
    );

    const pdf = await downloaded(page, 'Download PDF');
    expect([pdf.name, pdfPageCount(pdf.bytes)]).toEqual([`${code}.pdf`, 1]);
  },
);
