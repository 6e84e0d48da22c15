import type { Codecs, JsonCodec } from '../../codecs/codecs.ts';
import { type LinkPart, readBits, writeBits } from '../../codecs/link-parts.ts';
import { refuse } from '../../codecs/refusal.ts';
import { placesOf, rowsOf, symbols } from '../../codecs/rows.ts';
import { drawSketch, JOIN, type TextCodec } from '../../codecs/text.ts';
import { bordersOfWalls, cornersOf, sidesOf, wallsOfBorders } from '../../geometry/borders.ts';
import { gridOf } from '../../geometry/grid.ts';
import { edgeBetween, endsOf } from '../../geometry/tiling.ts';
import { hasSquareCells, SHAPES, tilingOf } from '../../geometry/tilings.ts';
import { isBelow } from '../../puzzle/parts.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import {
  closedEdges,
  edgesAtHoles,
  endClues,
  endsIn,
  FINISH,
  START,
  trailOf,
  validateShape,
} from './parts.ts';

const CELL_DIGITS = 3;
const HOLE = '░░░';

/** The shape's initial, the start and the finish in base 36, a bit a cell for any holes, and a bit an edge for walls. */
const LINK: LinkPart = {
  read(link, { width, height }) {
    link.part = 'walls';
    const initial = link.character(/[shtro]/);
    const shape = SHAPES.find((name) => name.startsWith(initial));
    const { cellCount, edgeCount } = tilingOf({ width, height, shape });
    const clues = endClues(link.digits(CELL_DIGITS, 36), link.digits(CELL_DIGITS, 36));
    const holes = shape === 'outline' && { holes: readBits(link, cellCount) };
    return { shape, clues, ...holes, walls: readBits(link, edgeCount) };
  },
  write(puzzle) {
    const { cellCount, edgeCount } = tilingOf(puzzle);
    return [
      puzzle.shape?.[0],
      ...endsIn(puzzle).map((cell) => cell.toString(36).padStart(CELL_DIGITS, '0')),
      puzzle.holes && writeBits(puzzle.holes, cellCount),
      writeBits(puzzle.walls, edgeCount),
    ].join('');
  },
};

/** JSON numbers only the cells that are no holes. These are their numbers in the tiling. */
function realCells(puzzle: Puzzle): number[] {
  const holes = new Set(puzzle.holes);
  return [...Array(tilingOf(puzzle).cellCount).keys()].filter((cell) => !holes.has(cell));
}

function numbering(puzzle: Puzzle): (cell: number) => number {
  const numbers: number[] = [];
  for (const [number, cell] of realCells(puzzle).entries()) numbers[cell] = number;
  return (cell) => numbers[cell];
}

function routeOf(puzzle: Puzzle, lines: readonly number[]): number[] {
  const drawn = new Set(lines);
  return trailOf(puzzle, (edge) => drawn.has(edge)).map(numbering(puzzle));
}

function wrong(field: string, wanted: string): never {
  return refuse(`In the JSON, "${field}" must be ${wanted}.`);
}

function edgeAt(puzzle: Puzzle, cells: readonly number[], pair: unknown, field: string): number {
  const isPair =
    Array.isArray(pair) && pair.length === 2 && pair.every((cell) => isBelow(cell, cells.length));
  const edge = isPair ? edgeBetween(tilingOf(puzzle), cells[pair[0]], cells[pair[1]]) : undefined;
  return edge ?? wrong(field, `two cells that touch, numbered from 0 to ${cells.length - 1}`);
}

const JSON_FIELDS: JsonCodec = {
  key: 'passages',
  write(puzzle) {
    const numberOf = numbering(puzzle);
    const closed = closedEdges(puzzle);
    const tiling = tilingOf(puzzle);
    const open = [...closed.keys()].filter((edge) => !closed[edge]);
    const [start, finish] = endsIn(puzzle).map(numberOf);
    const { shape, holes } = puzzle;
    const passages = open.map((edge) => endsOf(tiling, edge).map(numberOf));
    return { shape, holes, cells: realCells(puzzle).length, passages, start, finish };
  },
  read(json, blank) {
    const shaped = { shape: json.shape ?? 'square', ...(json.holes !== undefined && { holes: json.holes }) };
    const puzzle = { ...blank, ...shaped } as Puzzle;
    validateShape(puzzle);
    const cells = realCells(puzzle);
    if ((json.cells ?? cells.length) !== cells.length)
      wrong('cells', `${cells.length} for this shape and size`);
    const [start, finish] = ['start', 'finish'].map((field) =>
      isBelow(json[field], cells.length)
        ? cells[json[field]]
        : wrong(field, `a cell from 0 to ${cells.length - 1}`),
    );
    const passages: unknown[] = Array.isArray(json.passages) ? json.passages : wrong('passages', 'a list');
    const unwalled = edgesAtHoles(puzzle);
    for (const [at, pair] of passages.entries()) unwalled[edgeAt(puzzle, cells, pair, `passages[${at}]`)] = 1;
    return {
      ...puzzle,
      clues: endClues(start, finish),
      walls: [...unwalled.keys()].filter((edge) => !unwalled[edge]),
    };
  },
  writeAnswer: (puzzle, { lines }) => ({ route: routeOf(puzzle, lines) }),
  readAnswer({ route }, puzzle) {
    if (route === undefined || route === null) return undefined;
    if (!Array.isArray(route)) wrong('route', 'a list');
    const cells = realCells(puzzle);
    const steps = route
      .slice(1)
      .map((_, at) => edgeAt(puzzle, cells, route.slice(at, at + 2), `route[${at}, ${at + 1}]`));
    return { shaded: [], lines: [...new Set(steps)].sort((a, b) => a - b) };
  },
};

const TEXT: TextCodec = {
  legend: `${START} is the start, ${FINISH} is the finish, and ${JOIN} is the route so far.`,
  cannotDraw: (puzzle) => !hasSquareCells(puzzle),
  draw(puzzle, { lines }) {
    if (!hasSquareCells(puzzle)) {
      const texts = [
        'Text cannot show this shape. For a picture, use "pencilpress render", or SVG, PNG or PDF output.',
      ];
      if (lines.length > 0) texts.push(`The route, by cell number: ${routeOf(puzzle, lines).join(' ')}`);
      return { header: '', lines: texts.map((text) => ({ text })) };
    }
    const grid = gridOf(puzzle);
    const { width, height, holes = [], walls } = puzzle;
    const [start, finish] = endsIn(puzzle);
    const passed = lines.flatMap((edge) => endsOf(grid, edge));
    const entryAt = symbols('', [START, [start]], [FINISH, [finish]], [HOLE, holes], [JOIN, passed]);
    const isHole = new Set(holes);
    const rim = holes.flatMap((hole) =>
      grid.touching(hole).flatMap((cell) => (isHole.has(cell) ? [] : (edgeBetween(grid, hole, cell) ?? []))),
    );
    const drawn = new Set(lines);
    const joins = [...Array(cornersOf(grid).edgeCount).keys()].filter((border) => {
      const [{ cell, direction }] = sidesOf(grid, border);
      return drawn.has(grid.edge(cell, direction));
    });
    const borders = bordersOfWalls(grid, [...walls, ...rim]);
    return drawSketch(puzzle, { width, height, entries: rowsOf(grid, entryAt).flat(), borders, joins });
  },
  puzzleIn({ width, height, entries, borders }) {
    const grid = gridOf({ width, height });
    const holes = placesOf(entries, HOLE);
    const isBetweenCells = (edge: number): boolean =>
      endsOf(grid, edge).every((cell) => entries[cell] !== HOLE);
    return {
      clues: entries.flatMap((symbol, cell) =>
        [START, FINISH].includes(symbol) ? { cell, value: null, symbol } : [],
      ),
      walls: wallsOfBorders(grid, borders).filter(isBetweenCells),
      ...(holes.length > 0 && { shape: 'outline', holes }),
    };
  },
  marksIn: (sketch) => ({ lines: wallsOfBorders(gridOf(sketch), sketch.joins ?? []) }),
};

export const codecs: Codecs = { names: ['maze'], link: [LINK], json: JSON_FIELDS, text: TEXT };
