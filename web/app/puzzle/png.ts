// Painted on a canvas, since an SVG that is loaded as an image cannot use the page's font.
import { COLOURS } from '../../../src/render/palette.ts';
import { FONT_FAMILY, FONT_WEIGHTS, pathData } from '../../../src/render/svg.ts';
import type { Path, Scene, Shape, Text } from '../../../src/scene/scene.ts';
import { rectangle } from '../../../src/scene/shapes.ts';

type Pen = OffscreenCanvasRenderingContext2D;

function fontOf({ weight, size }: Text, scale: number): string {
  return `${FONT_WEIGHTS[weight]} ${size * scale}px ${FONT_FAMILY}`;
}

function paintPath(pen: Pen, path: Path): void {
  const outline = new Path2D(pathData(path));
  if (path.fill) pen.fill(outline);
  if (!path.stroke) return;
  const { role, width, cap = 'butt', dash = 0 } = path.stroke;
  pen.strokeStyle = COLOURS[role];
  pen.lineWidth = width;
  pen.lineCap = cap;
  pen.lineJoin = cap === 'round' ? 'round' : 'miter';
  pen.setLineDash(dash ? [dash] : []);
  pen.lineDashOffset = dash / 2;
  pen.stroke(outline);
}

function paint(pen: Pen, shape: Shape, scale: number): void {
  pen.save();
  if (shape.fill) pen.fillStyle = COLOURS[shape.fill];
  if (shape.kind === 'text') {
    // Set in pixels, since browsers round tiny type sizes.
    pen.font = fontOf(shape, scale);
    pen.textAlign = shape.anchor === 'middle' ? 'center' : shape.anchor;
    pen.fillText(shape.text, shape.x * scale, shape.y * scale);
  } else {
    pen.scale(scale, scale);
    if (shape.kind === 'path') paintPath(pen, shape);
    else {
      pen.beginPath();
      pen.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
      pen.fill();
    }
  }
  pen.restore();
}

/** `scale` is the pixels to one unit of the scene. */
export async function sceneToPng(scene: Scene, scale: number): Promise<Blob> {
  const fonts = new Set(scene.shapes.flatMap((shape) => (shape.kind === 'text' ? fontOf(shape, scale) : [])));
  // A font that cannot be fetched leaves the next of the family in its place.
  await Promise.allSettled(Array.from(fonts, (font) => document.fonts.load(font)));
  const canvas = new OffscreenCanvas(Math.round(scene.width * scale), Math.round(scene.height * scale));
  const pen = canvas.getContext('2d') as Pen;
  pen.translate(-scene.x * scale, -scene.y * scale);
  for (const shape of [rectangle(scene, { fill: 'paper' }), ...scene.shapes]) paint(pen, shape, scale);
  return canvas.convertToBlob();
}
