// Draws a blocker or an item that has no picture.
import { disc, graded, roundedRectangle } from '../../../stage/shapes.ts';
import type { CoverRule } from '../rules/setup.ts';
import { type Context, faded, fillAndEdge, shaded, star, WHITE } from './paint.ts';

/** The lines cut in each sort of blocker: one that breaks, one that never does, and one that falls. */
const GROOVES = {
  crate: 'M-.3 -.3h.6v.6h-.6zM-.3 .19L.19 -.3M-.19 .3L.3 -.19M-.3 -.3L-.06 -.06M.06 .06L.3 .3',
  wall: 'M-.45 -.15h.9M-.45 .15h.9M0 -.45v.3M-.22 -.15v.3M.22 -.15v.3M0 .15v.3',
  boulder: 'M-.1 -.4l.06 .2l-.14 .12M.4 .04l-.2 .04l-.08 .16M-.3 .14l.1 .06',
};

const lit = (context: Context, colour: string): CanvasGradient =>
  graded(context.createLinearGradient(-0.2, -0.45, 0.2, 0.45), shaded(colour, 0.35), colour, shaded(colour, -0.25));

function drawBlocker(context: Context, colour: string, sort: keyof typeof GROOVES): void {
  if (sort === 'boulder') disc(context, 0, 0, 0.41);
  else roundedRectangle(context, -0.455, -0.455, 0.91, 0.91, 0.09);
  fillAndEdge(context, lit(context, colour), shaded(colour, -0.62), 0.035);
  const grooves = new Path2D(GROOVES[sort]);
  context.lineWidth = 0.04;
  for (const [ink, drop] of [
    [faded(WHITE, 0.35), 0.025],
    [shaded(colour, -0.5), -0.025],
  ] as const) {
    context.translate(0, drop);
    context.strokeStyle = ink;
    context.stroke(grooves);
  }
}

/** A sack, tied at the neck, with a star on it. */
function drawItem(context: Context, colour: string): void {
  const sack = new Path2D('M-.11 -.2L-.22 -.4Q0 -.33 .22 -.4L.11 -.2C.5 .02 .46 .42 0 .42S-.5 .02 -.11 -.2z');
  context.strokeStyle = shaded(colour, -0.62);
  context.lineWidth = 0.07;
  context.stroke(sack);
  context.fillStyle = lit(context, colour);
  context.fill(sack);
  context.stroke(new Path2D('M-.14 -.2h.28'));
  context.translate(0, 0.14);
  star(context, 5, 0.17, 0.08);
  fillAndEdge(context, WHITE, shaded(colour, -0.4), 0.02);
  context.translate(0, -0.14);
}

export function drawSolid(context: Context, colour: string, { sort, canMove, brokenBy }: CoverRule): void {
  if (sort === 'item') drawItem(context, colour);
  else drawBlocker(context, colour, canMove ? 'boulder' : brokenBy.length > 0 ? 'crate' : 'wall');
}
