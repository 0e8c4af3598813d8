// Small things that the kit's faces are drawn with.
import { disc, graded } from '../../../stage/shapes.ts';

export type Context = CanvasRenderingContext2D;

export const WHITE = '#ffffff';
const BLACK = '#000000';
export const WHOLE_TURN = 2 * Math.PI;

function channels(colour: string): number[] {
  const digits = colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
  return [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

export const faded = (colour: string, alpha: number): string => `rgba(${channels(colour).join()},${alpha})`;

/** Towards white if `amount` is above 0, and towards black if below. */
export function shaded(colour: string, amount: number): string {
  const towards = amount > 0 ? 255 : 0;
  return `rgb(${channels(colour).map((value) => Math.round(value + (towards - value) * Math.abs(amount)))})`;
}

/** Fills a disc about the centre with colours from the middle outwards. */
export function glow(context: Context, radius: number, ...colours: string[]): void {
  context.fillStyle = graded(context.createRadialGradient(0, 0, 0, 0, 0, radius), ...colours);
  disc(context, 0, 0, radius);
  context.fill();
}

/** Begins a path that is a star about the centre. */
export function star(context: Context, points: number, outer: number, inner: number): void {
  context.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const radius = corner % 2 === 0 ? outer : inner;
    context.lineTo(radius * Math.sin((corner * Math.PI) / points), -radius * Math.cos((corner * Math.PI) / points));
  }
  context.closePath();
}

/** Draws with the context as it is afterwards put back. */
export function aside(context: Context, draw: () => void): void {
  context.save();
  context.lineJoin = 'round';
  context.lineCap = 'round';
  draw();
  context.restore();
}

/** Puts a shadow behind all that has been drawn so far. Its lengths are in canvas pixels. */
export function dropShadow(context: Context, alpha: number, blur: number, drop: number): void {
  aside(context, () => {
    context.globalCompositeOperation = 'destination-over';
    context.shadowColor = faded(BLACK, alpha);
    context.shadowBlur = blur;
    context.shadowOffsetY = drop;
    context.setTransform(1, 0, 0, 1, 0, 0);
    context.drawImage(context.canvas, 0, 0);
  });
}

export function fillAndEdge(context: Context, fill: string | CanvasGradient, edge: string, width: number): void {
  context.strokeStyle = edge;
  context.lineWidth = 2 * width;
  context.stroke();
  context.fillStyle = fill;
  context.fill();
}
