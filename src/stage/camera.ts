// Zooming and panning the board. A point p of the scene shows at (x, y) + zoom * p within the board's area.
import { clamp } from '../core/numbers.ts';
import type { Point, Size } from './scene.ts';

export interface Camera extends Point {
  readonly zoom: number;
}

export const WHOLE_BOARD: Camera = { zoom: 1, x: 0, y: 0 };

const CLOSEST = 3;

/** Zooms by `factor` about a point of the area and then slides, never showing beyond the board's edge. */
export function moveCamera(camera: Camera, area: Size, about: Point, factor: number, slide: Point): Camera {
  const zoom = clamp(camera.zoom * factor, 1, CLOSEST);
  if (zoom === 1) return WHOLE_BOARD;
  const held = scenePoint(camera, about);
  return {
    zoom,
    x: clamp(about.x + slide.x - held.x * zoom, area.width * (1 - zoom), 0),
    y: clamp(about.y + slide.y - held.y * zoom, area.height * (1 - zoom), 0),
  };
}

export const scenePoint = ({ zoom, x, y }: Camera, point: Point): Point => ({
  x: (point.x - x) / zoom,
  y: (point.y - y) / zoom,
});
