// The pictures of tiles and their effects. A tile's face is named for its look and its kind, such as `free:12`.
import type { Art, Face } from '../../../stage/faces.ts';
import type { Size } from '../../../stage/scene.ts';
import { fitPicture, roundedRectangle } from '../../../stage/shapes.ts';
import type { Ink, TileKind, Tileset } from '../content/content.ts';
import type { Place } from '../rules/places.ts';
import { DEPTH, fitPlaces, TILE } from './measure.ts';

type Context = CanvasRenderingContext2D;

export type Look = 'free' | 'blocked' | 'chosen' | 'hinted';

export const tileFace = (look: Look, kind: number): string => `${look}:${kind}`;

const CORNER = 6;
const GLOW = 9;
/** The share of a tile's thickness that is the colour of its face. The rest is its back. */
const VENEER = 0.45;
const SLICES = 12;

/** Begins the outline of a tile, at a share of the way from its top to its underside. */
function outline(context: Context, depth = 0, inset = 0.35): void {
  const width = TILE.width - 2 * inset;
  const height = TILE.height - 2 * inset;
  const radius = Math.max(2, CORNER - inset * 0.7);
  roundedRectangle(context, depth * DEPTH.x - width / 2, depth * DEPTH.y - height / 2, width, height, radius);
}

function fill(context: Context, style: string | CanvasGradient, alpha = 1): void {
  context.fillStyle = style;
  context.globalAlpha = alpha;
  context.fill();
  context.globalAlpha = 1;
}

function stroke(context: Context, style: string | CanvasGradient, width: number): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.stroke();
}

/** A gradient across a tile, away from the light. */
function slope(context: Context, ...colours: string[]): CanvasGradient {
  const gradient = context.createLinearGradient(-TILE.width * 0.4, -TILE.height / 2, TILE.width * 0.4, TILE.height / 2);
  for (let stop = 0; stop < colours.length; stop++) gradient.addColorStop(stop / (colours.length - 1), colours[stop]);
  return gradient;
}

/** The blur of the present path, without the path. Old canvases have no filter, so it is cast from out of sight. */
function blur(context: Context, pixels: number, colour: string, radius: number, trace: () => void): void {
  const away = 4 * TILE.width;
  context.save();
  context.shadowColor = colour;
  context.shadowBlur = radius * pixels;
  context.shadowOffsetX = away * pixels;
  context.translate(-away, 0);
  trace();
  fill(context, '#000');
  context.restore();
}

function drawBody(context: Context, art: Art, isFaceDown = false): void {
  const back = art.token('tile-back');
  const side = art.token('tile-side');
  outline(context, 1);
  stroke(context, art.token('tile-edge'), 0.8);
  for (let slice = SLICES; slice > 0; slice--) {
    const depth = slice / SLICES;
    outline(context, depth);
    fill(context, depth > VENEER === isFaceDown ? side : back);
    fill(context, slope(context, 'rgba(0,0,0,0)', 'rgba(0,0,0,.45)', '#000'), 0.08 + 0.3 * depth ** 3);
  }
  outline(context);
  stroke(context, slope(context, art.token('tile-edge'), art.token('tile-edge'), 'rgba(0,0,0,.1)'), 0.7);
  fill(context, isFaceDown ? back : slope(context, art.token('tile-face'), art.token('tile-face-deep')));
}

function drawBevel(context: Context): void {
  outline(context, 0, 1.3);
  stroke(context, slope(context, '#fff', 'rgba(255,255,255,.55)', 'rgba(120,95,50,.05)', 'rgba(90,70,30,.26)'), 1.7);
}

function drawInks(context: Context, inks: readonly Ink[]): void {
  context.lineCap = context.lineJoin = 'round';
  for (const [shape, colour, width] of inks) {
    const path = new Path2D(shape);
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = width ?? 0.5;
    if (width === undefined) context.fill(path);
    context.stroke(path);
  }
}

function drawPicture(
  context: Context,
  pixels: number,
  art: Art,
  { picture, inks, index }: TileKind,
  room: number,
): void {
  context.save();
  if (inks) drawInks(context, inks);
  if (picture) {
    // A faint rim keeps a pale picture from melting into the face.
    context.shadowColor = art.token('tile-edge');
    context.shadowBlur = 1.1 * pixels;
    context.shadowOffsetY = 0.5 * pixels;
    fitPicture(context, art.picture(picture), 0, 0, TILE.width * room, TILE.height * room);
  }
  if (index !== undefined) {
    context.font = `bold 10px ${art.token('font')}`;
    context.textAlign = 'center';
    context.fillText(String(index), 6.4 - TILE.width / 2, 12 - TILE.height / 2);
  }
  context.restore();
}

function tile(art: Art, look: string, kind: TileKind, frame: string | undefined): Face {
  const light = look === 'chosen' || look === 'hinted' ? art.token(`tile-${look}`) : undefined;
  const margin = 2 * (light ? GLOW + 3 : 1);
  return {
    width: TILE.width + 2 * DEPTH.x + margin,
    height: TILE.height + 2 * DEPTH.y + margin,
    draw(context, pixels) {
      if (light) blur(context, pixels, light, GLOW, () => outline(context, 0.5, -3.5));
      drawBody(context, art);
      if (light) fill(context, light, 0.42);
      drawBevel(context);
      if (frame) {
        outline(context, 0, 3.8);
        fill(context, frame, 0.2);
        stroke(context, frame, 1.9);
      }
      drawPicture(context, pixels, art, kind, frame ? 0.72 : 0.83);
      if (light) {
        outline(context, 0, 0.9);
        stroke(context, light, 1.8);
      }
      if (look !== 'blocked') return;
      // Shade that multiplies keeps the picture's colours, where a grey wash would muddy them.
      context.globalCompositeOperation = 'multiply';
      outline(context);
      fill(context, art.token('tile-blocked'));
      context.globalCompositeOperation = 'source-over';
    },
  };
}

function sparkle(context: Context, radius: number): void {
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

const EFFECTS: Record<string, (art: Art) => Face> = {
  back: (art) => ({
    width: TILE.width + 2 * DEPTH.x + 2,
    height: TILE.height + 2 * DEPTH.y + 2,
    draw(context) {
      drawBody(context, art, true);
      fill(context, slope(context, 'rgba(255,255,255,.3)', 'rgba(255,255,255,0)'));
      outline(context, 0, 5);
      stroke(context, 'rgba(255,255,255,.35)', 1);
      sparkle(context, 11);
      fill(context, '#fff', 0.45);
    },
  }),
  shadow: (art) => ({
    width: TILE.width + 36,
    height: TILE.height + 40,
    draw(context, pixels) {
      blur(context, pixels, art.token('tile-shadow'), 8, () => outline(context, 1.5, 0));
      // The sides that face the light cast nothing, so a close halo is all that parts them from the layer below.
      blur(context, pixels, art.token('tile-shadow'), 4.5, () => outline(context, 0.1, -1.5));
    },
  }),
  spark: (art) => ({
    width: 28,
    height: 28,
    draw(context) {
      sparkle(context, 13);
      fill(context, art.token('tile-chosen'));
      sparkle(context, 7);
      fill(context, '#fff');
    },
  }),
  ring: (art) => ({
    width: 128,
    height: 128,
    draw(context) {
      context.beginPath();
      context.arc(0, 0, 60, 0, 2 * Math.PI);
      fill(context, art.token('tile-chosen'), 0.2);
      stroke(context, art.token('tile-chosen'), 3);
    },
  }),
};

export function faceFor({ kinds, groups }: Tileset, name: string, art: Art): Face {
  const [look, index] = name.split(':');
  if (index === undefined) return EFFECTS[name](art);
  const kind = kinds[Number(index)];
  return tile(art, look, kind, kind.group === undefined ? undefined : groups[kind.group].colour);
}

const PREVIEW: Size = { width: 150, height: 150 };

/** A layout in small, with blank tiles that grow lighter towards the top. */
export const previewOf = (places: readonly Place[], art: Art): Face => ({
  ...PREVIEW,
  draw(context) {
    const { unit, centre, at } = fitPlaces(places, PREVIEW);
    const top = places.reduce((highest, place) => Math.max(highest, place[2]), 1);
    for (const place of places.slice().sort((a, b) => a[2] - b[2] || a[0] + a[1] - b[0] - b[1] || a[0] - b[0])) {
      context.save();
      context.translate(at(place).x - centre.x, at(place).y - centre.y);
      context.scale(unit, unit);
      outline(context, 1.4);
      fill(context, art.token('tile-back'));
      outline(context, 0, 1);
      fill(context, art.token('tile-face'));
      fill(context, art.token('tile-side'), 1 - place[2] / top);
      stroke(context, art.token('tile-edge'), 2);
      context.restore();
    }
  },
});
