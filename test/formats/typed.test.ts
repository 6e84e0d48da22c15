import { describe, expect, test } from 'vitest';
import { writeLink } from '../../src/formats/link.ts';
import { readPuzzle, readPuzzles } from '../../src/inputs/read.ts';

function pathIn(input: string, genre?: string) {
  return writeLink(readPuzzle(input, { genre }).puzzle).split('?')[1];
}

describe('numbers', () => {
  const GRID = '4 . . . .\n. . 5 4 .\n. 5 . . .\n7 . . . .';
  const CSV = '4,,,,\n,,5,4,\n,5,,,\n7,,,,';
  const eachLine = (text: string, change: (line: string, at: number) => string) =>
    text.split('\n').map(change).join('\n');

  test.each([
    GRID.replaceAll('.', '_'),
    GRID.replaceAll('.', '–'),
    GRID.replaceAll('.', '0'),
    GRID.replaceAll(' ', '\u00a0'),
    GRID.replaceAll(' ', ', '),
    GRID.replaceAll(' ', ' \t'),
    GRID.replace(' ', '\t'),
    GRID.replaceAll('\n', '\r'),
    GRID.replaceAll('\n', '\n\n'),
    GRID.replaceAll('4', '４').replaceAll(' ', '　'),
    '4….\n..54.\n.5…\n7….',
    '\t4....\n\t..54.\n\t.5...\n\t7....',
    eachLine(GRID, (line) => `    ${line}  `),
    eachLine(GRID, (line) => `> ${line}`),
    eachLine(GRID, (line) => `${line.replaceAll(' ', ';')};`),
    `,,,,,,\n${eachLine(GRID, (line) => `,${line.replaceAll(' ', ',')},`)}\n,,,,,,`,
    eachLine(CSV, (line) => `"${line.replaceAll(',', '","')}"`),
    CSV.replace(/\d/g, '$&.0'),
    `sep=,\n${CSV}`,
    `A,B,C,D,E\n${CSV}`,
    `,0,1,2,3,4\n${eachLine(CSV, (line, at) => `${at},${line}`)}`,
    eachLine(
      CSV,
      (line, at) => `|${line.replaceAll(',', ' | ')} |${at === 0 ? '\n|---|---|---|---|---|' : ''}`,
    ),
    `┌─┬─┬─┬─┬─┐\n${eachLine(GRID, (line) => `│${line.replaceAll(' ', '│')}│`)}\n└─┴─┴─┴─┴─┘`,
    `Puzzle 12\n\n${GRID}`,
    `No. 7\n2024-03-01\n4 5\n${GRID}`,
    `5x4\n${GRID}`,
    `\u001b[1mCave\u001b[0m\n${GRID}`,
    `4,5\n${CSV}`,
    `4,5,,,\n${GRID.replaceAll(' ', ',')}`,
    `"Hard, for Friday 5x4",,,,\n,,,,\n${CSV}`,
    `4 5\n${GRID.replace('\n', '\n\n')}`,
    `${GRID}\n\nSolution\n- x - x x\n- x - - x\n- - - - x\n- - - - x`,
  ])('reads %j', (input) => {
    expect(pathIn(input, 'cave')).toBe('cave/5/4/4l54h5i7j');
  });

  test.each(['Cave', 'CORRAL 5x4', 'genre: bag', '# Cave - Friday', "Friday's cave", 'Cave,,,,'])(
    'takes the genre from the heading %j',
    (heading) => {
      expect(pathIn(`${heading}\n${GRID}`)).toBe('cave/5/4/4l54h5i7j');
    },
  );

  test('a genre that is named outright wins over the option, and one in passing does not', () => {
    expect(readPuzzle(`Cave\n${GRID}`, { genre: 'kurodoko' })).toMatchObject({
      puzzle: { genre: 'cave' },
      notes: [expect.stringContaining('read as Cave')],
    });
    expect(readPuzzle(`Cave of wonders\n${GRID}`, { genre: 'kurodoko' })).toMatchObject({
      puzzle: { genre: 'kurodoko' },
      title: 'Cave of wonders',
    });
  });

  test.each([
    ['Title: Friday,,,,', 'Friday'],
    ['Title:,Friday,,,', 'Friday'],
    ['"Title: Hard, for Friday",,,,', 'Hard, for Friday'],
    ['Title: "Friday"', '"Friday"'],
  ])('reads the title in %j', (line, title) => {
    expect(readPuzzle(`${line}\n${CSV}`, { genre: 'cave' }).title).toBe(title);
  });

  test("keeps a spreadsheet's empty first and last rows", () => {
    expect(pathIn(`,,,,\n${CSV}\n,,,,`, 'cave')).toBe('cave/5/6/k4l54h5i7o');
  });

  test.each([
    [CSV.replace('\n', '\n\n'), 'Line 2 is blank, and is not counted as a row.'],
    [
      `Friday,,,,\n,,,,\n${CSV}`,
      'Line 2 is read as a row without clues. If it is a gap under the title, write "5x4" in the title.',
    ],
    [eachLine(CSV, (line) => `${line},`), 'The grid is read as 6x4, with the blank cells along its edge.'],
    ['about 4,,\n2,,\n,,3', 'The grid is read as 3x2, from line 2 on.'],
  ])('notes how it read %j', (input, note) => {
    expect(readPuzzle(input, { genre: 'cave' }).notes).toContain(note);
  });

  test('keeps the marks in the grid when those under "Marks" are left out', () => {
    expect(readPuzzle(`Cave\n${GRID.replace('.', '#')}\n\nMarks\nx x\nx x`)).toMatchObject({
      marks: { shaded: [1] },
      notes: [expect.stringContaining('read as marks'), expect.stringContaining('left out')],
    });
  });

  test('does not take a row with two clues for a size', () => {
    expect(pathIn('2\t\t3\n\t\t\n\t\t', 'cave')).toBe('cave/3/3/2g3l');
  });

  test('reads several grids that blank lines part', () => {
    expect(readPuzzles(`${GRID}\n\n${GRID}\n\n\nSecond\n${CSV}`, { genre: 'cave' })).toHaveLength(3);
  });

  test.each([
    [GRID.replace('5 4', '5 x'), 'Line 2: Cell D2 holds "x"'],
    [GRID.replace('4 .', '4 oops'), 'Line 1: Cell B1 holds "oops"'],
    [CSV.replace('4,', '4,oops'), 'Line 1: Cell B1 holds "oops"'],
    [GRID.replace('7', '-7'), 'Cell A4 holds "-7"'],
    [CSV.replace('7', '7.5'), 'Cell A4 holds "7.5"'],
    [GRID.replace('4 . ', '4 '), 'Line 1: Row 1 has 4 cells, not 5'],
    ['4....\n..124.\n.5...\n7....', 'two digits needs spaces'],
    ['4     3\n  5 4\n    2   2', 'Spaces alone'],
    [CSV.replace('\n,5', '\n\n,5').replaceAll(',', '\t'), 'Line 3: A blank line cuts the grid'],
    [`${'. . . . . . 2\n'.repeat(3)}\n`.repeat(2), 'Line 4: A blank line cuts the grid'],
    [CSV.replace('4', '#DIV/0!'), 'Line 1: Cell A1 holds "#DIV/0!"'],
    [`5 5\n${GRID}`, 'Line 1: The heading says 5 rows of 5 cells, but the grid has 4 rows of 5'],
    [`4,5,,,\n${CSV}`, 'size or its first row'],
    [`Friday,,,,\n,,,,\n${CSV}\n,,2,,`, 'a row without clues or a gap under the title'],
    ['Cave 5x4', 'No grid follows'],
    [`${'. '.repeat(101)}\n`.repeat(2), 'size limit'],
    ['. . .\n'.repeat(5000), 'size limit'],
  ])('refuses %j', (input, cause) => {
    expect(() => readPuzzle(input, { genre: 'cave' })).toThrow(cause);
  });
});

describe('arrows', () => {
  const grid = ([up, down, left, right]: string[], gap = ' ') =>
    [
      [up, '.', down],
      ['.', '?', '.'],
      [left, '.', right],
    ]
      .map((row) => row.join(gap))
      .join('\n');

  test.each([
    ['1↑', '2↓', '3←', '10→'],
    ['↑1', '↓2', '←3', '→10'],
    ['1^', '2v', '3<', '10>'],
    ['^1', 'V2', '<3', '>10'],
    ['1N', '2S', '3W', '10E'],
    ['u1', 'd2', 'l3', 'r10'],
    ['1⬆️', '2⬇️', '3⬅️', '10➡️'],
  ])('reads %s %s %s %s', (...clues) => {
    for (const gap of [' ', '', ',', '\t']) {
      expect(pathIn(grid(clues, gap), 'yajilin')).toBe('yajilin/3/3/11a22a0.a33a4a');
    }
  });

  test('reads a space between number and arrow in a spreadsheet', () => {
    expect(pathIn(grid(['1 ↑', '↓ 2', '3 w', '10 e'], ';'), 'yajilin')).toBe('yajilin/3/3/11a22a0.a33a4a');
  });

  test('takes the variant from the heading, and not for a title', () => {
    const input = 'Yajilin, shaded cells outside the loop\n. .\n. .';
    expect(pathIn(input)).toBe('yajilin/o/2/2/d');
    expect(readPuzzle(input).title).toBeUndefined();
  });

  test.each(['1', '↑', '1x', '↑1↓'])('refuses the clue %s', (clue) => {
    expect(() => readPuzzle(grid([clue, '2↓', '3←', '1→']), { genre: 'yajilin' })).toThrow('Cell A1 holds');
  });
});

describe('regions', () => {
  const GRID = 'BBBBA\nAAAAA\nAAACC\nCCCCC';

  test.each([
    GRID.toLowerCase(),
    'bBbBa\naAAaa\nAaacC\ncCcCc',
    '22221\n11111\n11133\n33333',
    '10,10,10,10,0\n0,0,0,0,0\n0,0,0,10,10\n10,10,10,10,10',
    GRID.replace(/./g, (label) => ({ A: 'red;', B: 'blue;', C: 'green;' })[label]!),
    `Daily\n${GRID}`,
    `LITS\n4 5\n${GRID}`,
    `Friday puzzle;;;;\n;;;;\n4;5;;;\n${GRID.replace(/\B/g, ';')}`,
    '+--+--+--+--+--+\n|           |  |\n+--+--+--+--+  +\n|              |\n+  +  +  +--+--+\n|        |     |\n+--+--+--+  +  +\n|              |\n+--+--+--+--+--+',
    GRID.replace(/.+/g, (row) => `+---+---+---+---+---+\n| ${row.split('').join(' | ')} |`),
  ])('reads %j', (input) => {
    expect(pathIn(input, 'lits')).toBe('lits/5/4/20g0u3s');
  });

  test('tells the cases apart once the alphabet has run out', () => {
    const row = 'bcdefghijklmnopqrstuvwxyzaA';
    expect(readPuzzle(`${row}\n${row}`, { genre: 'lits' }).puzzle.walls).toHaveLength(2 * 26);
  });

  test.each([
    [GRID.replace('AAACC', 'AA.CC'), 'Line 3: Cell C3 holds "."'],
    [GRID.replace('BBBBA', 'BBBA'), 'Line 1: Row 1 has 4 cells, not 5'],
    [GRID.replaceAll('C', 'a'), 'may be one region or two'],
    ['┌───────┐\n│ . . │\n└───────┘', 'Line 2: The line is not as wide as the frame'],
    ['┌───────┐\n│ .   . │\n├───┐   │', 'The frame is not closed'],
  ])('refuses %j', (input, cause) => {
    expect(() => readPuzzle(input, { genre: 'lits' })).toThrow(cause);
  });
});

describe('totals', () => {
  const PATH = 'aquarium/r/4/3/amdg/1232134';
  const LETTERS = ['A A B B', 'A C C B', 'D D C B'];
  const NUMBERS = ['1 1 2 2', '1 3 3 2', '4 4 3 2'];

  function laidOut(rows: string[], above: boolean, left: boolean, corner: string, gap: string) {
    const beside = (text: string, end: string) => (left ? `${end} ${text}` : `${text} ${end}`);
    const body = rows.map((row, at) => beside(row, '134'[at]));
    const totals = beside('1 2 3 2', corner);
    return (above ? [totals, ...body] : [...body, totals]).join('\n').replaceAll(' ', gap);
  }

  test.each([
    [true, true],
    [true, false],
    [false, true],
    [false, false],
  ])('reads totals with above %s and left %s', (above, left) => {
    for (const rows of [LETTERS, NUMBERS]) {
      for (const gap of [' ', ',', '\t', '']) {
        for (const corner of ['', '.']) {
          const input = laidOut(rows, above, left, corner, gap);
          expect(pathIn(input, 'aquarium'), input).toBe(PATH);
        }
      }
    }
  });

  test.each([
    'AABB 1\nACCB 3\nDDCB 4\n1 2 3 2',
    'AABB 1\nACCB 3\nDDCB 4\n1232',
    'A A B B | 1\nA C C B | 3\nD D C B | 4\n--------+\n1 2 3 2',
    '3 4\n  1 2 3 2\n1 A A B B\n3 A C C B\n4 D D C B',
    'A A B B 1\nA C C B 3\nD D C B 4\n\n1 2 3 2',
  ])('reads %j', (input) => {
    expect(pathIn(input, 'aquarium')).toBe(PATH);
  });

  test('reads missing totals and either water rule, and notes which it assumed', () => {
    const grid = 'A A B B\nA C C B 3\nD D C B ?\n1 . - 2';
    expect(readPuzzle(grid, { genre: 'aquarium' })).toMatchObject({
      puzzle: { rowTotals: [null, 3, null], columnTotals: [1, null, null, 2], variants: ['one-level'] },
      notes: [expect.stringContaining('one level for each tank')],
    });
    expect(readPuzzle(`Aquarium, one level for each body of water\n${grid}`).puzzle.variants).toEqual([]);
  });

  test.each([
    [LETTERS.join('\n'), 'no totals'],
    ['A A B 1\nA C C 3\n1 2', '2 column totals for 3 columns'],
    ['1 2 3 2\n1 3 4\nA A B B\nA C C B\nD D C B', 'second line of totals'],
    ['1,2,3,2,\n1,A,A,B,B\n3,A,C,C,B\n4,D,D,C,B', '5 column totals for 4 columns'],
    [',0,0,0\n2,1,0,1\n,1,1,1\n,,,', 'unclear which numbers are the totals'],
    ['1 1 1\n1 1 1\n1 1', 'unclear which numbers are the totals'],
    [NUMBERS.join('\n'), 'unclear which numbers are the totals'],
  ])('refuses %j', (input, cause) => {
    expect(() => readPuzzle(input, { genre: 'aquarium' })).toThrow(cause);
  });
});
