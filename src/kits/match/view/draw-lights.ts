// Draws what comes and goes: sparks, shards, beams, rings, flashes, words and the cursor.
import type { Phrase } from '../../../core/phrase.ts';
import type { Art, Face } from '../../../stage/faces.ts';
import { disc, graded, roundedRectangle } from '../../../stage/shapes.ts';
import { aside, type Context, faded, fillAndEdge, glow, shaded, star, WHITE } from './paint.ts';

/** The length of a beam, and the width of a ring, at scale 1. */
export const BEAM = 4;
export const RING = 3;

const face = (width: number, height: number, draw: (context: Context, pixels: number) => void): Face => ({
  width,
  height,
  draw: (context, pixels) => aside(context, () => draw(context, pixels)),
});

export const LIGHTS: Record<string, (colour: string) => Face> = {
  spark: (colour) =>
    face(0.6, 0.6, (context) => {
      glow(context, 0.3, faded(colour, 0.9), faded(colour, 0.3), faded(colour, 0));
      star(context, 4, 0.26, 0.065);
      context.fillStyle = shaded(colour, 0.75);
      context.fill();
    }),
  shard: (colour) =>
    face(0.3, 0.3, (context) => {
      context.beginPath();
      for (const [x, y] of [
        [-0.1, -0.06],
        [0.03, -0.11],
        [0.11, 0.02],
        [-0.03, 0.1],
      ])
        context.lineTo(x, y);
      context.closePath();
      const fill = graded(context.createLinearGradient(-0.1, -0.1, 0.1, 0.1), shaded(colour, 0.5), colour);
      fillAndEdge(context, fill, shaded(colour, -0.35), 0.015);
    }),
  beam: (colour) =>
    face(BEAM, 1, (context) => {
      const [clear, thin, thick] = [0, 0.35, 0.9].map((alpha) => faded(colour, alpha));
      context.fillStyle = graded(
        context.createLinearGradient(0, -0.5, 0, 0.5),
        clear,
        thin,
        thick,
        WHITE,
        WHITE,
        thick,
        thin,
        clear,
      );
      context.fillRect(-BEAM / 2, -0.5, BEAM, 1);
      const ends = graded(context.createLinearGradient(-BEAM / 2, 0, BEAM / 2, 0), clear, clear);
      for (const stop of [0.08, 0.92]) ends.addColorStop(stop, WHITE);
      context.globalCompositeOperation = 'destination-in';
      context.fillStyle = ends;
      context.fillRect(-BEAM / 2, -0.5, BEAM, 1);
    }),
  ring: (colour) =>
    face(RING, RING, (context) => {
      const colours = [0, 0.12, 0.4, 0.95].map((alpha) => faded(colour, alpha)).concat(WHITE, faded(colour, 0));
      context.fillStyle = graded(context.createRadialGradient(0, 0, RING * 0.26, 0, 0, RING / 2), ...colours);
      disc(context, 0, 0, RING / 2);
      context.fill();
    }),
  flash: (colour) =>
    face(1.6, 1.6, (context) => {
      glow(context, 0.8, WHITE, faded(WHITE, 0.85), faded(colour, 0.45), faded(colour, 0));
      star(context, 8, 0.78, 0.17);
      context.fillStyle = faded(WHITE, 0.6);
      context.fill();
    }),
};

export const cursorOf = (art: Art): Face =>
  face(1.3, 1.3, (context, pixels) => {
    roundedRectangle(context, -0.48, -0.48, 0.96, 0.96, 0.18);
    context.fillStyle = faded(WHITE, 0.35);
    context.fill();
    context.strokeStyle = art.token('match-outline');
    context.lineWidth = 0.13;
    context.stroke();
    context.shadowColor = art.token('match-cheer');
    context.shadowBlur = 0.12 * pixels;
    context.strokeStyle = WHITE;
    context.lineWidth = 0.07;
    context.stroke();
  });

/** Letters are set at this many pixels and scaled, because some browsers round a font size below 1. */
const TYPE = 100;

export function textOf(art: Art, words: Phrase, look: string, size: number, room: number): Face {
  const text = art.say(words);
  // A face must know its size before it can measure anything, so this allows for the widest letters.
  const width = Math.min(room, size * (text.length + 2));
  const outline = art.token('match-outline');
  return face(width, size * 2.2, (context) => {
    const most = (width / size - (look === 'banner' ? 1.6 : 0.4)) * TYPE;
    context.font = `${art.token('match-weight')} ${TYPE}px ${art.token('font-title')}`;
    const natural = context.measureText(text).width;
    const shrink = Math.min(1, most / natural);
    context.scale(size / TYPE, size / TYPE);
    if (look === 'banner') {
      const across = natural * shrink + 1.3 * TYPE;
      roundedRectangle(context, -across / 2, -0.95 * TYPE, across, 1.9 * TYPE, 0.6 * TYPE);
      fillAndEdge(context, outline, art.token('match-rim'), 0.1 * TYPE);
    }
    context.scale(shrink, shrink);
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.strokeStyle = look === 'bad' ? art.token('match-curse') : outline;
    context.lineWidth = 0.24 * TYPE;
    for (const drop of [0.11, 0.04]) context.strokeText(text, 0, drop * TYPE);
    const foot = look === 'good' ? art.token('match-cheer') : WHITE;
    context.fillStyle = graded(context.createLinearGradient(0, -0.45 * TYPE, 0, 0.1 * TYPE), WHITE, foot);
    context.fillText(text, 0, 0.04 * TYPE);
  });
}
