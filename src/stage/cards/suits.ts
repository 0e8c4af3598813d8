// The four suit signs, as paths that fill a square 100 units wide about the centre.
import type { Pen } from './pen.ts';

const PATHS: Record<string, string> = {
  H: 'M0-24C6-42 16-47 26-47C41-47 49-35 49-21C49 5 16 22 0 50C-16 22-49 5-49-21C-49-35-41-47-26-47C-16-47-6-42 0-24Z',
  D: 'M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z',
  S: 'M0-52C14-27 47-12 47 12C47 26 37 33 26 33C17 33 9 28 5 21C6 35 10 43 18 50H-18C-10 43-6 35-5 21C-9 28-17 33-26 33C-37 33-47 26-47 12C-47-12-14-27 0-52Z',
  C: 'M5 18C6 34 10 43 18 50H-18C-10 43-6 34-5 18A23 23 0 1 1-15-10A23 23 0 1 1 15-10A23 23 0 1 1 5 18Z',
};

export const isSuit = (letter: string): boolean => letter in PATHS;

export const inkOf = (pen: Pen, suit: string): string =>
  pen.art.token('DHR'.includes(suit) ? 'card-red' : 'card-black');

/** Fills an SVG path, and outlines it if there is an `edge`. */
export function fillPath({ context }: Pen, path: string, colour: string, edge?: string): void {
  const shape = new Path2D(path);
  Object.assign(context, { fillStyle: colour, strokeStyle: edge, lineWidth: 0.7, lineJoin: 'round', lineCap: 'round' });
  if (colour) context.fill(shape);
  if (edge) context.stroke(shape);
}

/** A negative size draws it upside down. A joker's sign is a star. */
export function drawSuit(pen: Pen, suit: string, x: number, y: number, size: number, colour = inkOf(pen, suit)): void {
  pen.faded(1, () => {
    pen.context.translate(x, y);
    pen.context.scale(size / 100, size / 100);
    if (isSuit(suit)) fillPath(pen, PATHS[suit], colour);
    else pen.star(0, 4, 54).fill(colour);
  });
}
