import { h, type JSX } from 'preact';
import { COLOURS, type Palette } from '../../src/render/palette.ts';
import { pathData, svgElement } from '../../src/render/svg.ts';
import type { Box, Path, Scene, Shape } from '../../src/scene/scene.ts';

/** Each role takes its colour from board.css. */
export const THEMED = Object.fromEntries(
  Object.keys(COLOURS).map((role) => [role, `var(--board-${role})`]),
) as Palette;

export function viewBoxOf({ x, y, width, height }: Box): string {
  return `${x} ${y} ${width} ${height}`;
}

/** A drawing that hands back the same runs, as for a large grid's walls, is spared writing them out during a drag. */
const knownRuns = new WeakMap<Path['runs'], string>();

function elementOf(shape: Shape, palette: Palette): JSX.Element {
  if (shape.kind === 'path' && !shape.closed) {
    const d = knownRuns.get(shape.runs) ?? pathData(shape);
    knownRuns.set(shape.runs, d);
    return <path {...svgElement({ ...shape, runs: [] }, palette).attributes} d={d} />;
  }
  const { tag, attributes, text } = svgElement(shape, palette);
  return h(tag, attributes, text);
}

export function Shapes({ scene, palette }: { scene: Scene; palette: Palette }): JSX.Element {
  return <g>{scene.shapes.map((shape) => elementOf(shape, palette))}</g>;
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
