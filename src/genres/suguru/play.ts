import { type EditTool, numberTool, WALL_TOOL } from '../../controls/edit-tools.ts';
import { withClue } from '../../controls/edits.ts';
import { isEraser } from '../../controls/keys.ts';
import { valueControls } from '../../controls/values.ts';
import { gridOf, NONE } from '../../geometry/grid.ts';
import { holesField, wallsWithHoles } from '../../puzzle/holes.ts';
import { cellFills } from '../../scene/cells.ts';
import { numbers } from '../../scene/clues.ts';
import { frame, gridLines, walls } from '../../scene/lines.ts';
import { notes, writtenValues } from '../../scene/values.ts';
import type { Drawing } from '../../scene/view.ts';
import type { Play } from '../genre.ts';
import { check } from './check.ts';
import { digitsOf, regionSizes, upTo } from './digits.ts';

const drawing: Drawing = {
  figure(view) {
    const { puzzle, marks, grid } = view;
    // A `?` says nothing, so it gives way to what the player writes in its cell.
    const used = new Set([marks.values, marks.candidates, marks.ruledOut].flat().map((mark) => mark?.cell));
    const clues = puzzle.clues.filter(({ cell, value }) => value !== null || !used.has(cell));
    const printed = { ...view, puzzle: { ...puzzle, clues, walls: wallsWithHoles(puzzle) } };
    return [
      ...cellFills(grid, puzzle.holes ?? [], 'shade'),
      ...gridLines(view),
      ...walls(printed),
      frame(view),
      ...numbers(printed),
      ...notes(view, digitsOf(puzzle)),
      ...writtenValues(view),
    ];
  },
};

const HOLE_TOOL: EditTool = {
  instructions: 'A # makes a cell a hole, or fills it again.',
  keys: [{ key: '#', label: 'Hole' }],
  key(puzzle, { spot, key }) {
    const cell = gridOf(puzzle).cellAt(spot.row, spot.column);
    const { holes = [], ...rest } = withClue(puzzle, spot);
    if (!holes.includes(cell)) {
      if (key !== '#' || cell === NONE) return undefined;
      return { ...rest, holes: [...holes, cell].sort((a, b) => a - b) };
    }
    if (key === '#' || isEraser(key))
      return { ...rest, ...holesField(holes.filter((hole) => hole !== cell)) };
    // A hole takes no clue.
    return /^[\d?]$/.test(key) ? puzzle : undefined;
  },
};

export const play: Play = {
  check,
  drawing,
  controls: valueControls({
    noun: 'number',
    all: digitsOf,
    byCell(puzzle) {
      const sizes = regionSizes(puzzle);
      return (cell) => upTo(sizes[cell]);
    },
  }),
  editTools: [HOLE_TOOL, numberTool({ digits: upTo(9) }), WALL_TOOL],
};
