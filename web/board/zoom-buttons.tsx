import type { JSX } from 'preact';
import { Button } from '../ui/button.tsx';
import type { Zoom } from './zoom.ts';

const STEP = 1.5;
/** Smaller grids fit a phone as they are. */
const WORTH_ZOOMING = 1.7;

export function ZoomButtons({ zoom }: { zoom: Zoom }): JSX.Element | null {
  const level = zoom.level.value;
  if (zoom.most < WORTH_ZOOMING && level === 1) return null;
  return (
    <div class="joined">
      <Button icon="zoomOut" label="Zoom out" disabled={level === 1} onClick={() => zoom.by(1 / STEP)} />
      <Button icon="zoomIn" label="Zoom in" disabled={level === zoom.most} onClick={() => zoom.by(STEP)} />
    </div>
  );
}
