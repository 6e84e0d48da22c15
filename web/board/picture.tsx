import { h, type JSX } from 'preact';
import { COLOURS, type Palette } from '../../src/render/palette.ts';
import { svgElement } from '../../src/render/svg.ts';
import type { Box, Scene } from '../../src/scene/scene.ts';

/** Each role takes its colour from board.css. */
export const THEMED = Object.fromEntries(
  Object.keys(COLOURS).map((role) => [role, `var(--board-${role})`]),
) as Palette;

export function viewBoxOf({ x, y, width, height }: Box): string {
  return `${x} ${y} ${width} ${height}`;
}

export function Shapes({ scene, palette }: { scene: Scene; palette: Palette }): JSX.Element {
  return (
    <g>
      {scene.shapes.map((shape) => {
        const { tag, attributes, text } = svgElement(shape, palette);
        return h(tag, attributes, text);
      })}
    </g>
  );
}

interface PictureProps {
  readonly scene: Scene;
  /** Without it, the picture is decoration. */
  readonly label?: string;
  readonly palette?: Palette;
}

export function Picture({ scene, label, palette = THEMED }: PictureProps): JSX.Element {
  return (
    <svg class="picture" viewBox={viewBoxOf(scene)} role="img" aria-label={label} aria-hidden={!label}>
      <Shapes scene={scene} palette={palette} />
    </svg>
  );
}
