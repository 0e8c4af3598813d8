// Draws what lies under the pieces: the frame with the finished floor, the layers over it, and a level's preview.
import type { Art, Face } from '../../../stage/faces.ts';
import { disc, fitPicture, graded, roundedRectangle } from '../../../stage/shapes.ts';
import { squaresOf } from '../rules/plans.ts';
import type { Plan, Setup } from '../rules/setup.ts';
import type { Content, FloorLook } from './content.ts';
import { aside, type Context, dropShadow, faded, fillAndEdge, shaded, WHITE } from './paint.ts';

/** How far the frame and its shadow reach beyond the squares. */
export const FRAME = 0.17;
const SHADOW = 0.3;

type Shape = Pick<Plan, 'width' | 'height' | 'floor'>;

function atEachSquare(context: Context, shape: Shape, draw: (square: number, isOdd: boolean) => void): void {
  for (const square of squaresOf(shape)) {
    const x = square % shape.width;
    const y = Math.floor(square / shape.width);
    aside(context, () => {
      context.translate(x + 0.5 - shape.width / 2, y + 0.5 - shape.height / 2);
      draw(square, (x + y) % 2 === 1);
    });
  }
}

const floorLook = ({ floor }: Content, art: Art, layers: number): FloorLook => ({
  picture: floor[layers].picture,
  colour: art.token(`match-floor-${layers}`) || floor[layers].colour,
});

/** A layer is a raised slab. Each one more has another line cut in it, so that it can be told without its colour. */
function drawLayers(context: Context, content: Content, art: Art, layers: number): void {
  const { colour, picture } = floorLook(content, art, layers);
  if (picture) {
    fitPicture(context, art.picture(picture), 0, 0, 1);
    return;
  }
  roundedRectangle(context, -0.48, -0.48, 0.96, 0.96, 0.13);
  context.fillStyle = shaded(colour, -0.3);
  context.fill();
  roundedRectangle(context, -0.48, -0.48, 0.96, 0.91, 0.13);
  context.fillStyle = graded(
    context.createLinearGradient(0, -0.48, 0, 0.43),
    shaded(colour, 0.25),
    colour,
    shaded(colour, -0.06),
  );
  context.fill();
  context.strokeStyle = shaded(colour, -0.28);
  context.lineWidth = 0.025;
  for (let line = 1; line < layers; line++) {
    const half = 0.48 - line * Math.min(0.065, 0.4 / layers);
    roundedRectangle(context, -half, -half, 2 * half, 2 * half - 0.05, Math.min(0.09, half / 2));
    context.stroke();
  }
}

function drawFinished(context: Context, content: Content, art: Art, isOdd: boolean): void {
  const { colour, picture } = floorLook(content, art, 0);
  if (picture) fitPicture(context, art.picture(picture), 0, 0, 1);
  roundedRectangle(context, -0.485, -0.485, 0.97, 0.97, 0.1);
  if (picture) context.fillStyle = faded(WHITE, isOdd ? 0.06 : 0);
  else context.fillStyle = shaded(colour, isOdd ? 0.05 : 0);
  context.fill();
}

function drawFrame(context: Context, content: Content, art: Art, shape: Shape): void {
  const band = (colour: string, reach: number, drop = 0): void =>
    atEachSquare(context, shape, () => {
      roundedRectangle(context, -0.5 - reach, drop - 0.5 - reach, 1 + 2 * reach, 1 + 2 * reach, reach);
      context.fillStyle = colour;
      context.fill();
    });
  band(art.token('match-outline'), FRAME, 0.05);
  band(art.token('match-outline'), FRAME);
  band(art.token('match-rim'), FRAME - 0.03);
  band(art.token('match-frame'), 0.055);
  atEachSquare(context, shape, (_, isOdd) => drawFinished(context, content, art, isOdd));
}

export const floorOf = (content: Content, art: Art, layers: number): Face => ({
  width: 1,
  height: 1,
  draw: (context) =>
    layers > 0 ? drawLayers(context, content, art, layers) : drawFinished(context, content, art, false),
});

export const frameOf = (content: Content, art: Art, shape: Shape): Face => ({
  width: shape.width + 2 * (FRAME + SHADOW),
  height: shape.height + 2 * (FRAME + SHADOW),
  draw(context, pixels) {
    drawFrame(context, content, art, shape);
    dropShadow(context, 0.35, 0.22 * pixels, 0.08 * pixels);
  },
});

export function previewOf(content: Content, art: Art, { plan, covers }: Setup): Face {
  const side = Math.max(plan.width, plan.height) + 0.6;
  const drawSquare = (context: Context, square: number): void => {
    if (plan.floor[square] > 0) drawLayers(context, content, art, plan.floor[square]);
    if (plan.covered[square] === 0) return;
    const { id, sort } = covers[plan.covered[square] - 1];
    if (sort === 'blocker') roundedRectangle(context, -0.38, -0.38, 0.76, 0.76, 0.1);
    else disc(context, 0, 0, 0.28);
    fillAndEdge(context, content.covers[id].colour, art.token('match-outline'), 0.07);
  };
  return {
    width: side,
    height: side,
    draw(context) {
      drawFrame(context, content, art, plan);
      atEachSquare(context, plan, (square) => drawSquare(context, square));
    },
  };
}
