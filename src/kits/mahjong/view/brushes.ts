// The strokes that tiles and their marks are drawn with.
import { graded, roundedRectangle } from '../../../stage/shapes.ts';
import { DEPTH, TILE } from './geometry.ts';

export type Context = CanvasRenderingContext2D;

const CORNER = 6;

/** Begins the outline of a tile, at a share of the way from its top to its underside. */
export function outline(context: Context, depth = 0, inset = 0.35): void {
  const width = TILE.width - 2 * inset;
  const height = TILE.height - 2 * inset;
  const radius = Math.max(2, CORNER - inset * 0.7);
  roundedRectangle(context, depth * DEPTH.x - width / 2, depth * DEPTH.y - height / 2, width, height, radius);
}

export function fill(context: Context, style: string | CanvasGradient, alpha = 1): void {
  context.fillStyle = style;
  context.globalAlpha = alpha;
  context.fill();
  context.globalAlpha = 1;
}

export function stroke(context: Context, style: string | CanvasGradient, width: number): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.stroke();
}

/** A gradient across a tile, away from the light. */
export function slope(context: Context, ...colours: string[]): CanvasGradient {
  return graded(
    context.createLinearGradient(-TILE.width * 0.4, -TILE.height / 2, TILE.width * 0.4, TILE.height / 2),
    ...colours,
  );
}

export function sparkle(context: Context, radius: number): void {
  context.beginPath();
  context.moveTo(0, -radius);
  for (const [x, y] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ])
    context.quadraticCurveTo(0, 0, x * radius, y * radius);
}

/** An SVG path: filled, or else stroked to a width. */
export function ink(context: Context, shape: string, colour: string, width?: number): void {
  const path = new Path2D(shape);
  context.lineCap = context.lineJoin = 'round';
  context.fillStyle = context.strokeStyle = colour;
  context.lineWidth = width ?? 0.5;
  if (width === undefined) context.fill(path);
  context.stroke(path);
}

/** Bold, with a dark rim, so that it reads on anything. */
export function numeral(context: Context, text: string, x: number, size: number, font: string): void {
  context.font = `bold ${size}px ${font}`;
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = size / 5;
  context.strokeStyle = 'rgba(20,14,10,.75)';
  context.strokeText(text, x, size * 0.36);
  context.fillStyle = '#fff';
  context.fillText(text, x, size * 0.36);
}
