import { describe, expect, test } from 'vitest';
import { readLink } from '../formats/link.ts';
import { gridOf } from '../grid/grid.ts';
import { cellName } from '../grid/names.ts';
import { check } from './check.ts';

/** `rows` is the shading, with a space between rows. Each of `paths` lists the cells that a line visits. */
function faults(link: string, rows: string, ...paths: string[]) {
  const puzzle = readLink(link);
  const grid = gridOf(puzzle);
  const names = Array.from({ length: grid.cellCount }, (_, cell) => cellName(puzzle, cell));
  const shaded = [...rows.replaceAll(' ', '').matchAll(/#/g)].map(({ index }) => index);
  const lines = paths.flatMap((path) => {
    const cells = path.split(' ').map((name) => names.indexOf(name));
    const edgeTo = (cell: number, at: number) =>
      grid.edge(
        cell,
        [0, 1, 2, 3].findIndex((way) => grid.neighbour(cell, way) === cells[at]),
      );
    return cells.slice(1).map(edgeTo);
  });
  return check(puzzle, { shaded, lines }).map(({ rule, cells }) =>
    [rule, ...cells.map((cell) => names[cell])].join(' '),
  );
}

describe.each<[string, [string, string, string[], ...string[]][]]>([
  [
    'Kurodoko',
    [
      ['kurodoko/5/4/g6j5n4h7g', '#...# ..#.. #.... ....#', []],
      ['kurodoko/3/3/.n', '#.. ... ...', ['clue-shaded A1']],
      ['kurodoko/3/3/.n', '.## ... ...', ['shaded-touch B1 C1']],
      ['kurodoko/3/3/.n', '.#. #.. ...', ['unshaded-divided A1']],
      ['kurodoko/3/3/5n', '..# ... ...', ['view-count A1 B1 A2 A3']],
    ],
  ],
  [
    'Cave',
    [
      ['cave/5/4/4l54h5i7j', '.#.## .#..# ....# ....#', []],
      ['cave/3/3/.n', '#.. ... ...', ['clue-shaded A1']],
      ['cave/2/2/j', '## ##', ['no-cave']],
      ['cave/3/3/.n', '.#. #.. ...', ['unshaded-divided A1']],
      ['cave/3/3/.n', '..# .#. ...', ['outside-enclosed B2']],
      ['cave/3/3/2n', '.## .## .##', ['view-count A1 A2 A3']],
    ],
  ],
  [
    'LITS',
    [
      ['lits/5/4/20g0u3s', '####. .#... ###.# ..###', []],
      ['lits/4/1/0', '###.', ['region-count A1 B1 C1 D1']],
      ['lits/3/2/00', '##. ##.', ['shaded-square A1 B1 A2 B2']],
      ['lits/3/2/80', '### #..', ['shape-divided A1 B1 C1 A2']],
      ['lits/3/2/80', '##. .##', []],
      ['lits/8/1/20', '########', ['same-shapes-touch A1 B1 C1 D1 E1 F1 G1 H1']],
      ['lits/9/1/20', '####.####', ['shaded-divided F1 G1 H1 I1']],
    ],
  ],
  [
    'Yajilin',
    [
      ['yajilin/3/2/b21c', '... ..#', [], 'A1 B1 B2 A2 A1'],
      ['yajilin/3/2/b+b+', '..# ...', ['clue-shaded C1'], 'A1 B1 B2 A2 A1'],
      ['yajilin/3/2/f', '..# ..#', ['shaded-touch C1 C2'], 'A1 B1 B2 A2 A1'],
      ['yajilin/3/2/b+c', '... ...', ['cell-unused C2'], 'A1 B1 B2 A2 A1'],
      ['yajilin/3/2/b20c', '... ..#', ['arrow-count C1 C2'], 'A1 B1 B2 A2 A1'],
      ['yajilin/2/2/+c', '.. ..', ['line-on-clue A1'], 'A1 B1 B2 A2 A1'],
      ['yajilin/2/2/d', '#. ..', ['line-on-shaded A1'], 'A1 B1 B2 A2 A1'],
      ['yajilin/2/2/d', '.. ..', ['loop-end A1', 'loop-end A2'], 'A1 B1 B2 A2'],
      ['yajilin/3/2/f', '... ...', ['loop-branch B1', 'loop-branch B2'], 'B1 C1 C2 B2 A2 A1 B1 B2'],
      ['yajilin/4/2/h', '.... ....', ['loop-divided C1 D1 C2 D2'], 'A1 B1 B2 A2 A1', 'C1 D1 D2 C2 C1'],
      ['yajilin/2/1/+a', '.#', ['no-loop']],
      ['yajilin/3/3/i', '... .#. ...', [], 'A1 B1 C1 C2 C3 B3 A3 A2 A1'],
      ['yajilin/o/3/3/i', '... .#. ...', ['shaded-inside B2'], 'A1 B1 C1 C2 C3 B3 A3 A2 A1'],
      ['yajilin/o/3/2/b21c', '... ..#', [], 'A1 B1 B2 A2 A1'],
    ],
  ],
  [
    'Aquarium',
    [
      ['aquarium/r/5/5/69iq3s2a/1232103024', '..... ###.. ..... ..##. .####', []],
      ['aquarium/3/2/68/k', '... #..', []],
      ['aquarium/r/3/2/68/k', '... #..', ['water-level A2 C2']],
      ['aquarium/3/2/o8/k', '#.. ###', ['water-level A1 C1']],
      ['aquarium/2/2/80/j', '.. #.', []],
      ['aquarium/2/2/00/j', '#. ..', ['water-level A1 B1 A2 B2']],
      ['aquarium/2/2/00/2gg1', '.. ##', ['line-total A2 B2', 'line-total A1 A2']],
    ],
  ],
])('%s', (_, boards) => {
  test.each(boards)('%s shaded as "%s" breaks %j', (link, rows, broken, ...paths) => {
    expect(faults(link, rows, ...paths)).toEqual(broken);
  });
});

test('a violation says in words what is wrong', () => {
  expect(check(readLink('cave/2/1/1g'), { shaded: [], lines: [] })[0].message).toBe(
    'The 1 in A1 sees 2 cells.',
  );
});
