// Draws a piece with all that it carries: its kind, the marks of a special, a badge and a cover.
import type { Art, Face } from '../../../stage/faces.ts';
import { disc, fitPicture, graded, roundedRectangle } from '../../../stage/shapes.ts';
import { indexOfId } from '../rules/setup.ts';
import type { Content, KindLook } from './content.ts';
import { ANY_KIND, type Emblems, type PieceLook } from './names.ts';
import { aside, type Context, dropShadow, faded, fillAndEdge, glow, shaded, star, WHITE, WHOLE_TURN } from './paint.ts';
import { SHAPES } from './shapes.ts';
import { signOf } from './signs.ts';

/** The ways that a special's arrows point, in quarter turns from the right. */
const ARROWS: Record<string, number[]> = {
  row: [0, 2],
  column: [1, 3],
  diagonals: [0.5, 1.5, 2.5, 3.5],
  any: [0, 1, 2, 3],
};

function drawGloss(context: Context): void {
  context.fillStyle = graded(context.createLinearGradient(0, 4, 0, 52), faded(WHITE, 0.75), faded(WHITE, 0.04));
  context.beginPath();
  context.ellipse(42, 22, 44, 28, -0.3, 0, WHOLE_TURN);
  context.fill();
}

/** In a box of 100 by 100. */
function drawGem(context: Context, { colour, shape = 'circle' }: KindLook): void {
  const outline = new Path2D(SHAPES[shape]);
  context.strokeStyle = shaded(colour, -0.62);
  context.lineWidth = 7;
  context.stroke(outline);
  context.fillStyle = graded(
    context.createLinearGradient(30, 5, 65, 95),
    shaded(colour, 0.3),
    colour,
    shaded(colour, -0.34),
  );
  context.fill(outline);
  context.translate(50, 52);
  context.scale(0.76, 0.76);
  context.translate(-50, -54);
  context.fillStyle = graded(
    context.createRadialGradient(56, 80, 0, 56, 80, 70),
    shaded(colour, 0.42),
    colour,
    shaded(colour, -0.06),
  );
  context.fill(outline);
  context.strokeStyle = faded(WHITE, 0.35);
  context.lineWidth = 2.5;
  context.stroke(outline);
  context.clip(outline);
  drawGloss(context);
}

function drawPrism(context: Context, colours: string[]): void {
  disc(context, 50, 50, 43);
  fillAndEdge(context, WHITE, '#2b2140', 4);
  context.clip();
  colours.forEach((colour, index) => {
    aside(context, () => {
      context.translate(50, 50);
      context.rotate((index * WHOLE_TURN) / colours.length);
      context.beginPath();
      context.moveTo(0, 0);
      context.quadraticCurveTo(18, -26, 50, 0);
      context.arc(0, 0, 50, 0, WHOLE_TURN / colours.length);
      context.rotate(WHOLE_TURN / colours.length);
      context.quadraticCurveTo(18, -26, 0, 0);
      context.fillStyle = colour;
      context.fill();
    });
  });
  drawGloss(context);
  context.translate(50, 50);
  glow(context, 26, WHITE, faded(WHITE, 0.55), faded(WHITE, 0));
  star(context, 4, 27, 6);
  context.fillStyle = WHITE;
  context.fill();
}

const PALE: KindLook = { name: '', colour: '#8f9bd8' };

const kindLookOf = ({ kinds }: Content, kind: PieceLook['kind']): KindLook =>
  kind && kind !== ANY_KIND ? kinds[kind] : PALE;

/** With no `look` it is a prism. */
function drawBody(context: Context, content: Content, art: Art, look: KindLook | undefined, size: number): void {
  const picture = look ? look.picture : content.prism;
  aside(context, () => {
    if (picture) return fitPicture(context, art.picture(picture), 0, 0, size);
    context.scale(size / 100, size / 100);
    context.translate(-50, -50);
    if (look) drawGem(context, look);
    else
      drawPrism(
        context,
        Object.keys(content.kinds).map((id) => content.kinds[id].colour),
      );
  });
}

/** Bands of light across the piece, and arrowheads beyond it, the way that it will fire. */
function drawArrows(context: Context, art: Art, special: string): void {
  const isDiagonal = special === 'diagonals';
  for (const isBand of [true, false]) {
    for (const quarters of ARROWS[special]) {
      aside(context, () => {
        context.rotate((quarters * Math.PI) / 2);
        if (isBand) {
          context.globalCompositeOperation = 'source-atop';
          context.fillStyle = faded(WHITE, 0.88);
          for (const y of isDiagonal ? [0] : [-0.1, 0.1]) context.fillRect(0, y - 0.03, 0.5, 0.06);
          return;
        }
        context.translate(isDiagonal ? 0.44 : 0.35, 0);
        context.beginPath();
        for (const [x, y] of [
          [0, -0.15],
          [0.15, 0],
          [0, 0.15],
        ])
          context.lineTo(x, y);
        context.closePath();
        fillAndEdge(context, WHITE, art.token('match-outline'), 0.028);
      });
    }
  }
}

/** A pinwheel, each blade behind the one before. */
function drawBlades(context: Context, art: Art, colour: string): void {
  const blade = new Path2D('M0 0C.04 -.3 .14 -.5 .36 -.46C.5 -.4 .46 -.12 0 0z');
  context.fillStyle = graded(context.createRadialGradient(0, 0, 0.25, 0, 0, 0.6), WHITE, WHITE, shaded(colour, 0.4));
  context.strokeStyle = art.token('match-outline');
  context.lineWidth = 0.055;
  for (let blades = 0; blades < 4; blades++) {
    context.fill(blade);
    context.stroke(blade);
    context.rotate(WHOLE_TURN / 4);
  }
}

/** Goes behind what is drawn already. */
function drawHalo(context: Context, art: Art, special: string, colour: string): void {
  context.globalCompositeOperation = 'destination-over';
  if (special === 'burst' || special === 'any') {
    star(context, 10, 0.53, 0.4);
    context.fillStyle = graded(
      context.createRadialGradient(0, 0, 0.25, 0, 0, 0.53),
      WHITE,
      shaded(colour, 0.45),
      colour,
    );
    context.fill();
    context.strokeStyle = art.token('match-outline');
    context.lineWidth = 0.05;
    context.stroke();
  }
  if (special === 'homing') drawBlades(context, art, colour);
  if (ARROWS[special]) {
    disc(context, 0, 0, 0.43);
    context.fillStyle = graded(context.createRadialGradient(0, 0, 0, 0, 0, 0.43), WHITE, shaded(colour, 0.6), colour);
    context.fill();
    context.strokeStyle = WHITE;
    context.lineWidth = 0.06;
    context.stroke();
  }
  if (special !== 'homing') glow(context, 0.58, colour, colour, colour, faded(colour, 0.8), faded(colour, 0));
}

function drawCover(context: Context, content: Content, art: Art, id: string, layers: number): void {
  const { colour, pictures } = content.covers[id];
  const rule = content.book.covers[indexOfId(content.book.covers, id)];
  const { sort, canMatch, canMove } = rule;
  if (pictures) {
    fitPicture(
      context,
      art.picture(pictures[Math.min(layers, pictures.length) - 1]),
      0,
      0,
      canMove && sort ? 0.96 : 1.02,
    );
  } else if (sort) {
    content.machinery?.drawSolid(context, colour, rule);
  } else {
    const thickness = Math.min(0.95, canMatch ? 0.2 + 0.06 * Math.min(layers, 4) : 0.85);
    roundedRectangle(context, -0.46, -0.46, 0.92, 0.92, 0.14);
    context.fillStyle = graded(
      context.createLinearGradient(-0.4, -0.4, 0.4, 0.4),
      faded(WHITE, thickness),
      faded(colour, thickness),
      faded(colour, thickness),
    );
    context.fill();
    context.strokeStyle = shaded(colour, 0.5);
    context.lineWidth = 0.03 + 0.02 * Math.min(layers, 3);
    context.stroke();
    context.strokeStyle = faded(WHITE, 0.85);
    context.lineWidth = 0.045;
    context.stroke(new Path2D('M-.33 -.1L-.1 -.33M-.33 .07L.07 -.33M.33 .17L.17 .33'));
  }
  // Layers that the pictures do not tell apart are shown as pips.
  if (layers <= (pictures?.length ?? 1)) return;
  const apart = Math.min(0.16, 0.8 / layers);
  for (let pip = 0; pip < layers; pip++) {
    disc(context, (pip - (layers - 1) / 2) * apart, 0.36, apart * 0.3);
    fillAndEdge(context, WHITE, art.token('match-outline'), 0.02);
  }
}

/** Draws a badge, boon, hardship or currency, one unit across. A curse has a spiked rim, so colour is not its only sign. */
function drawEmblem(context: Context, content: Content, art: Art, list: Emblems, id: string): void {
  const { picture } = content[list][id];
  const rule = list === 'currencies' ? undefined : [...content.book[list]].find((other) => other.id === id);
  const isBad = list === 'hardships' || (rule !== undefined && 'cursed' in rule && rule.cursed === true);
  const hasPlate = list === 'badges' || list === 'hardships' || !picture;
  const ink = art.token('match-outline');
  if (isBad) {
    star(context, 10, 0.52, 0.4);
    fillAndEdge(context, art.token('match-curse'), WHITE, 0.025);
  }
  if (hasPlate) {
    disc(context, 0, 0, isBad ? 0.34 : 0.43);
    fillAndEdge(context, WHITE, isBad ? art.token('match-curse') : ink, 0.05);
  }
  if (isBad) context.scale(0.85, 0.85);
  if (picture) {
    fitPicture(context, art.picture(picture), 0, 0, hasPlate ? 0.7 : 1);
    return;
  }
  context.scale(0.028, 0.028);
  context.translate(-12, -12);
  context.strokeStyle = isBad ? art.token('match-curse') : ink;
  context.lineWidth = 3.2;
  context.stroke(new Path2D(signOf(rule?.effects ?? [{ verb: 'give' }])));
}

/** The size of the body within a special's marks. */
const BODIES: Record<string, number> = { prism: 0.86, homing: 0.64 };

function drawSpecial(context: Context, content: Content, art: Art, kind: PieceLook['kind'], special: string): void {
  const look = special === 'prism' ? undefined : kindLookOf(content, kind);
  const whole = look?.specials?.[special];
  const picture = whole ?? content.specials?.[special];
  if (!whole) drawBody(context, content, art, look, BODIES[special] ?? 0.78);
  if (picture) {
    fitPicture(context, art.picture(picture), 0, 0, 1.06);
    return;
  }
  if (ARROWS[special]) drawArrows(context, art, special);
  aside(context, () => drawHalo(context, art, special, look?.colour ?? WHITE));
}

function drawPiece(context: Context, pixels: number, content: Content, art: Art, look: PieceLook): void {
  const { kind, special, badge, cover, coverLayers = 1 } = look;
  if (special) {
    drawSpecial(context, content, art, kind, special);
  } else if (kind) {
    drawBody(context, content, art, kindLookOf(content, kind), 0.86);
    dropShadow(context, 0.35, 0.05 * pixels, 0.04 * pixels);
  }
  if (cover) aside(context, () => drawCover(context, content, art, cover, coverLayers));
  if (!badge) return;
  aside(context, () => {
    context.translate(0.25, 0.25);
    context.scale(0.56, 0.56);
    drawEmblem(context, content, art, 'badges', badge);
  });
}

export const pieceOf = (content: Content, art: Art, look: PieceLook): Face => ({
  width: 1.16,
  height: 1.16,
  draw: (context, pixels) => drawPiece(context, pixels, content, art, look),
});

export const emblemOf = (content: Content, art: Art, list: Emblems, id: string): Face => ({
  width: 1.1,
  height: 1.1,
  draw: (context) => aside(context, () => drawEmblem(context, content, art, list, id)),
});
