// A zoomed board keeps its margins, with their labels and totals, at the edges of its frame.
import type { JSX } from 'preact';
import type { Point } from '../../src/controls/trail.ts';
import type { Size } from '../../src/geometry/grid.ts';
import type { Scene } from '../../src/scene/scene.ts';
import { Shapes, THEMED, viewBoxOf } from './picture.tsx';

/** A ruler leaves the outer half of the grid's frame in sight. In cells. */
const CLEARANCE = 0.1;
/** A narrower margin holds nothing. */
const LEAST_MARGIN = 0.5;

/** A stretch of one axis of the scene. A margin is held at one end of the frame. */
interface Band {
  readonly from: number;
  readonly length: number;
  readonly heldAt?: 'start' | 'end';
}

function marginsOf(from: number, length: number, cells: number): Band[] {
  const margins: Band[] = [
    { from, length: -from - CLEARANCE, heldAt: 'start' },
    { from: cells + CLEARANCE, length: from + length - cells - CLEARANCE, heldAt: 'end' },
  ];
  return margins.filter((margin) => margin.length >= LEAST_MARGIN);
}

function holds({ from, length }: Band, at: number): boolean {
  return at >= from && at <= from + length;
}

function Ruler({ scene, across, down }: { scene: Scene; across: Band; down: Band }): JSX.Element {
  const box = { x: across.from, y: down.from, width: across.length, height: down.length };
  const shapes = scene.shapes.filter(
    (shape) => shape.kind === 'text' && holds(across, shape.x) && holds(down, shape.y),
  );
  const style = {
    width: `${(100 * box.width) / scene.width}%`,
    height: `${(100 * box.height) / scene.height}%`,
    placeSelf: `${down.heldAt ?? 'start'} ${across.heldAt ?? 'start'}`,
    ...(across.heldAt && { [across.heldAt === 'start' ? 'left' : 'right']: 0 }),
    ...(down.heldAt && { [down.heldAt === 'start' ? 'top' : 'bottom']: 0 }),
  };
  return (
    <svg class="ruler" style={style} viewBox={viewBoxOf(box)}>
      <Shapes scene={{ ...box, shapes }} palette={THEMED} />
    </svg>
  );
}

export function Rulers({ scene, size }: { scene: Scene; size: Size }): JSX.Element {
  const sides = marginsOf(scene.x, scene.width, size.width);
  const ends = marginsOf(scene.y, scene.height, size.height);
  const [wide, tall] = [
    { from: scene.x, length: scene.width },
    { from: scene.y, length: scene.height },
  ];
  return (
    <div class="rulers" aria-hidden="true">
      {ends.map((down) => (
        <Ruler scene={scene} across={wide} down={down} />
      ))}
      {sides.flatMap((across) =>
        [tall, ...ends].map((down) => <Ruler scene={scene} across={across} down={down} />),
      )}
    </div>
  );
}

/** If a ruler covers a point of the scene, the point of the margin that it shows there. */
export function onRuler(point: Point, stage: HTMLElement, scene: Scene): Point | undefined {
  const whole = stage.getBoundingClientRect();
  const cellSize = whole.width / scene.width;
  for (const ruler of [...stage.querySelectorAll<SVGSVGElement>('.ruler')].reverse()) {
    const { x, y } = ruler.getBoundingClientRect();
    const shown = ruler.viewBox.baseVal;
    const right = point.x - scene.x - (x - whole.x) / cellSize;
    const down = point.y - scene.y - (y - whole.y) / cellSize;
    if (right >= 0 && right < shown.width && down >= 0 && down < shown.height)
      return { x: shown.x + right, y: shown.y + down };
  }
  return undefined;
}
