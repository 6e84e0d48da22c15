import { explain } from '../../api/solve.ts';
import type { Step } from '../../deduce/step.ts';
import { layersOf } from '../../genres/catalogue.ts';
import type { Marks, Puzzle } from '../../puzzle/puzzle.ts';
import { type Block, indented, overlay, space, spaced, stack } from '../page/blocks.ts';
import type { Area } from '../page/card.ts';
import { type Figure, figureOf } from '../page/figure.ts';
import { tooSmall } from '../page/misfit.ts';
import { leadingOf, rule, type Style, type Typesetter } from '../page/typesetter.ts';
import { unsound } from '../puzzles.ts';
import { mergeMarks } from '../../puzzle/marks.ts';

const STEPS_A_STAGE = 8;
const MOST_STAGES = 6;
/** The share of the page's width that a picture with its reasons beside it takes. */
const PICTURE_SHARE = 0.4;
const GAP = 20;

const marksAfter = (steps: readonly Step[]): Marks => mergeMarks(steps.map(({ marks }) => marks));

function stage(
  heading: string,
  figure: Figure,
  reasons: (width: number) => Block[],
  area: Area,
  type: Typesetter,
): Block[] {
  const style: Style = { size: type.scale.body, weight: 'bold' };
  const ruleFrom = type.width(heading, style) + 8;
  const title = overlay([
    type.paragraph(heading, area.width, style),
    indented(ruleFrom, stack([space(leadingOf(style) / 2), rule(area.width - ruleFrom)])),
  ]);
  const tallest = (area.height - title.height - 4) / figure.height;
  const narrow = Math.min(26, (area.width * PICTURE_SHARE) / figure.width, tallest);
  const isBeside = narrow >= figure.leastCell;
  const cell = isBeside ? narrow : Math.min(figure.leastCell * 1.2, area.width / figure.width, tallest);
  if (cell < figure.leastCell) throw tooSmall(figure.puzzle, type.scale.least);
  const picture = spaced(4, figure.at(cell));
  const top = { ...title, before: 18, needs: title.height + 4 + picture.height };
  if (!isBeside) {
    const [first, ...others] = reasons(area.width);
    return [top, indented((area.width - figure.width * cell) / 2, picture), spaced(12, first), ...others];
  }
  const indent = figure.width * cell + GAP;
  const text = reasons(area.width - indent).map((block) => indented(indent, block));
  return [top, { ...picture, height: 0 }, ...text, space(Math.max(0, picture.height - stack(text).height))];
}

/** Every step with its reason, in a few stages that each have a picture. */
export function workedSolution(puzzle: Puzzle, name: string, area: Area, type: Typesetter): Block[] {
  const explanation = explain(puzzle);
  if (explanation.status !== 'unique') throw unsound(name, explanation.status);
  const { steps, answer } = explanation;
  const count = Math.min(MOST_STAGES, steps.length, Math.max(2, Math.round(steps.length / STEPS_A_STAGE)));
  const style: Style = { size: 9 };
  const indent = type.width(`${steps.length}`.replace(/./g, '4'), style) + 7;
  const [{ words }] = layersOf(puzzle);
  const rings = words ? ` A ring marks each cell that they show to be ${words.shaded}.` : '';
  const key = `Each picture shows the grid after the steps that go with it.${rings}`;
  const stages = Array.from({ length: count }, (_, index) => {
    const [start, end] = [index, index + 1].map((at) => Math.round((steps.length * at) / count));
    const drawn = end < steps.length ? { marks: marksAfter(steps.slice(0, end)) } : { answer };
    const ringed = marksAfter(steps.slice(start, end)).shaded;
    const figure = figureOf(puzzle, { ...drawn, ringed, labels: true }, type.scale);
    const reasons = (width: number): Block[] =>
      steps
        .slice(start, end)
        .map(({ reason }, at) =>
          spaced(3.5, type.item(String(start + at + 1), indent, reason, width, style)),
        );
    return stage(
      end - start > 1 ? `Steps ${start + 1} to ${end}` : `Step ${end}`,
      figure,
      reasons,
      area,
      type,
    );
  });
  return [type.paragraph(key, area.width, { ...style, fill: 'muted' }), ...stages.flat()];
}
