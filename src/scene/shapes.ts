import type { Box, Path, Role, Shape, Text, Weight } from './scene.ts';

/** The height of digits and capitals as a share of the type size. */
export const CAP_HEIGHT = 0.727;

export function corners({ x, y, width, height }: Box): number[] {
  return [x, y, x + width, y, x + width, y + height, x, y + height];
}

export function rectangle(box: Box, paint: Pick<Path, 'fill' | 'stroke'>): Path {
  return { kind: 'path', runs: [corners(box)], closed: true, ...paint };
}

/** Digits or capitals whose middle is at `x`, `y`. */
export function centredText(
  text: string,
  x: number,
  y: number,
  size: number,
  fill: Role = 'ink',
  weight: Weight = 'bold',
): Text {
  return { kind: 'text', text, x, y: y + (size * CAP_HEIGHT) / 2, size, weight, anchor: 'middle', fill };
}

/** The shape enlarged by `scale` and then moved by `dx`, `dy`. */
export function transformed(shape: Shape, dx: number, dy: number, scale = 1): Shape {
  if (shape.kind === 'path') {
    const runs = shape.runs.map((run) => run.map((value, index) => value * scale + (index % 2 ? dy : dx)));
    if (!shape.stroke) return { ...shape, runs };
    const { width, dash } = shape.stroke;
    return { ...shape, runs, stroke: { ...shape.stroke, width: width * scale, dash: dash && dash * scale } };
  }
  const at = { x: shape.x * scale + dx, y: shape.y * scale + dy };
  return shape.kind === 'circle'
    ? { ...shape, ...at, radius: shape.radius * scale }
    : { ...shape, ...at, size: shape.size * scale };
}
