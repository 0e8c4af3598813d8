// Draws exits, spawners, portals and conveyors. Each keeps to the edge of its square, clear of the piece and the floor.
import type { Art, Face } from '../../../stage/faces.ts';
import { disc, fitPicture, graded, roundedRectangle } from '../../../stage/shapes.ts';
import type { Content, Fixture } from './content.ts';
import { aside, type Context, faded, fillAndEdge, shaded, WHITE, WHOLE_TURN } from './paint.ts';

/** Portals take these in turn, and have as many dots, so that pairs can be told without colour. */
const PORTALS = ['#3fd9ff', '#ff74d4', '#ffc23d', '#86f05c'];
const METAL = '#aeb8cc';

function strokeEdged(context: Context, path: string, colour: string, ink: string, width: number): void {
  for (const edge of [0.06, 0]) {
    context.strokeStyle = edge > 0 ? ink : colour;
    context.lineWidth = width + edge;
    context.stroke(new Path2D(path));
  }
}

/** `side` is 1 at the foot of the square, and -1 at its head. */
function drawPortal(context: Context, ink: string, number: number, side: number): void {
  const index = (number - 1) % PORTALS.length;
  const colour = PORTALS[index];
  context.fillStyle = graded(
    context.createLinearGradient(0, side * 0.5, 0, side * 0.1),
    faded(colour, 0.6),
    faded(colour, 0),
  );
  context.fillRect(-0.44, side * 0.1, 0.88, side * 0.4);
  context.beginPath();
  context.ellipse(0, side * 0.53, 0.44, 0.1, 0, 0, WHOLE_TURN);
  fillAndEdge(context, shaded(colour, -0.65), ink, 0.06);
  context.strokeStyle = colour;
  context.lineWidth = 0.06;
  context.stroke();
  context.fillStyle = WHITE;
  for (let dot = 0; dot <= index; dot++) {
    disc(context, (dot - index / 2) * 0.13, side * 0.53, 0.04);
    context.fill();
  }
}

const DRAWINGS: Record<Fixture, (context: Context, art: Art, ink: string, number: number) => void> = {
  exit(context, art, ink) {
    disc(context, 0, 0.54, 0.15);
    fillAndEdge(context, art.token('match-cheer'), ink, 0.035);
    strokeEdged(context, 'M-.07 .52L0 .59L.07 .52', ink, faded(WHITE, 0), 0.055);
  },
  spawner(context, _, ink) {
    roundedRectangle(context, -0.45, -0.66, 0.9, 0.22, 0.08);
    fillAndEdge(
      context,
      graded(context.createLinearGradient(0, -0.66, 0, -0.44), WHITE, METAL, shaded(METAL, -0.3)),
      ink,
      0.03,
    );
    strokeEdged(context, 'M-.35 -.57l.05 .05l.05 -.05M.25 -.57l.05 .05l.05 -.05', ink, faded(WHITE, 0), 0.035);
  },
  portalIn: (context, _, ink, number) => drawPortal(context, ink, number, 1),
  portalOut: (context, _, ink, number) => drawPortal(context, ink, number, -1),
  conveyor(context, art, ink) {
    context.fillStyle = faded(ink, 0.45);
    context.fillRect(-0.5, -0.45, 1, 0.9);
    context.lineCap = 'butt';
    strokeEdged(context, 'M-.5 -.45h1M-.5 .45h1', METAL, ink, 0.05);
    context.lineCap = 'round';
    strokeEdged(context, 'M.41 -.17L.55 0L.41 .17M-.59 -.17L-.45 0L-.59 .17', art.token('match-cheer'), ink, 0.06);
  },
};

/** `gives` is shown on a spawner, as a label. */
export const fixtureOf = (content: Content, art: Art, fixture: Fixture, number: number, gives?: Face): Face => ({
  width: fixture === 'conveyor' ? 1 : 1.1,
  height: fixture === 'conveyor' ? 1 : 1.5,
  draw(context, pixels) {
    const ink = art.token('match-outline');
    const picture = content.fixtures?.[fixture];
    aside(context, () => {
      if (picture) fitPicture(context, art.picture(picture), 0, 0, 1);
      else DRAWINGS[fixture](context, art, ink, number);
    });
    if (!gives) return;
    disc(context, 0, -0.53, 0.17);
    fillAndEdge(context, WHITE, ink, 0.03);
    context.translate(0, -0.53);
    context.scale(0.3, 0.3);
    gives.draw(context, 0.3 * pixels);
  },
});

/** A fixture at the edge of its square makes little sense without the square. */
export const onSquare = (ground: Face, fixture: Face): Face => ({
  width: 1.45,
  height: 1.45,
  draw(context, pixels) {
    for (const face of [ground, fixture]) aside(context, () => face.draw(context, pixels));
  },
});
