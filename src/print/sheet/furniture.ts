// What stands around the grids of a sheet.
import { ABOUT } from '../../genres/catalogue.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { type Block, indented, overlay, spaced, stack } from '../page/blocks.ts';
import { example, ruleList } from '../page/rules.ts';
import { baselineOf, lineAt, rule, type Style, textAt, type Typesetter } from '../page/typesetter.ts';

const TITLE: Style = { size: 24, weight: 'bold' };
const EXAMPLE_WIDTH = 180;
const RULES_SIZE = 9;

/** The title over a heavy rule, with a tag such as "Sheet 7" or "Answers" at its right. */
export function masthead(title: string, tag: string, width: number, type: Typesetter): Block {
  const tagStyle: Style = { size: 13, anchor: 'end' };
  // Digits count as the widest, so that the title breaks alike on every pupil's sheet.
  const tagWidth = tag === '' ? 0 : type.width(tag.replace(/\d+/g, '444'), tagStyle) + 20;
  const heading = type.title(title, width - tagWidth, TITLE, 2);
  const tagLine: Block = {
    height: 0,
    draw: (x, y) => (tag === '' ? [] : [textAt(tag, x + width, y + baselineOf(TITLE), tagStyle)]),
  };
  return stack([overlay([heading, tagLine]), spaced(4, rule(width, 'ink', 1.5))]);
}

export function nameLines(width: number, type: Typesetter): Block {
  const style: Style = { size: type.scale.body };
  const height = 28;
  const blank = (label: string, from: number, to: number): Block => ({
    height,
    draw(x, y) {
      const start = from + type.width(label, style) + 6;
      return [
        textAt(label, x + from, y + height - 2, style),
        lineAt(x + start, y + height, to - start, 'muted'),
      ];
    },
  });
  return overlay([blank('Name', 0, width - EXAMPLE_WIDTH - 24), blank('Date', width - EXAMPLE_WIDTH, width)]);
}

/** The rules with the example at their right. */
export function rulesBand(puzzle: Puzzle, named: boolean, width: number, type: Typesetter): Block {
  const { title, summary } = ABOUT[puzzle.genre];
  const measure = width - EXAMPLE_WIDTH - 24;
  const lead = type.title(named ? `How to solve ${title}` : summary, measure, {
    size: type.scale.body,
    weight: 'bold',
  });
  const text = stack([lead, ...ruleList(puzzle, measure, RULES_SIZE, type)]);
  const band = overlay([text, indented(width - EXAMPLE_WIDTH, example(puzzle, EXAMPLE_WIDTH, type, 17))]);
  return spaced(12, stack([band, spaced(10, rule(width))]));
}
