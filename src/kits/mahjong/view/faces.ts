// The pictures of tiles and their effects. A tile's face is named for its look, its kind and any mark: `free:12:sealed:3`.
import { own } from '../../../core/data.ts';
import { type Art, drawPart, type Face } from '../../../stage/faces.ts';
import type { Size } from '../../../stage/scene.ts';
import { disc, fitPicture } from '../../../stage/shapes.ts';
import type { Content, TileKind } from '../content/content.ts';
import type { Coordinates } from '../rules/places.ts';
import { HIDDEN, type Mark } from '../rules/state.ts';
import { type Context, fill, ink, numeral, outline, slope, sparkle, stroke } from './brushes.ts';
import { DEPTH, fitPlaces, TILE } from './geometry.ts';
import { MARKINGS, type Marking } from './marks.ts';

/** `blamed` is for the pair that lost a board. */
export type Look = 'free' | 'blocked' | 'chosen' | 'hinted' | 'blamed';

function detailOf(mark: Mark): string | number {
  if (mark.type === 'sealed') return mark.key;
  if (mark.type === 'rubble') return mark.pairs;
  return 'currency' in mark ? mark.currency : '';
}

export const tileFace = (look: Look, kind: number, mark?: Mark | null): string =>
  mark ? `${look}:${kind}:${mark.type}:${detailOf(mark)}` : `${look}:${kind}`;

export const boonFace = (boon: string): string => `boon:${boon}`;
export const bigBoonFace = (boon: string): string => `boon:${boon}:88`;
export const currencyFace = (currency: string): string => `currency:${currency}`;
export const payFace = (currency: string, amount: number): string => `pay:${currency}:${amount}`;
export const shardFace = (mark: Mark['type']): string => `shard:${mark}`;

const GLOW = 9;
/** The share of a tile's thickness that is the colour of its face. The rest is its back. */
const VENEER = 0.45;
const SLICES = 12;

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

function drawPicture(
  context: Context,
  pixels: number,
  art: Art,
  { picture, inks, index }: TileKind,
  room: number,
): void {
  context.save();
  for (const [shape, colour, width] of inks ?? []) ink(context, shape, colour, width);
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

function tile(content: Content, art: Art, parts: string[]): Face {
  const [look, index, mark, detail] = parts;
  const light = look === 'free' || look === 'blocked' ? undefined : art.token(`tile-${look}`);
  const margin = 2 * (light ? GLOW + 3 : 1);
  const marking: Marking = MARKINGS[mark as Mark['type']] ?? {};
  const kind = Number(index) === HIDDEN || marking.isOpaque ? undefined : content.kinds[Number(index)];
  const frame = kind?.group === undefined ? undefined : content.groups[kind.group].colour;
  const size = { width: TILE.width + 2 * DEPTH.x + margin, height: TILE.height + 2 * DEPTH.y + margin };
  const body: Face = {
    ...size,
    draw(context, pixels) {
      if (light) blur(context, pixels, light, GLOW, () => outline(context, 0.5, -3.5));
      drawBody(context, art);
    },
  };
  const room = frame || marking.drop ? 0.72 : 0.83;
  const picture: Face = { ...TILE, draw: (context, pixels) => kind && drawPicture(context, pixels, art, kind, room) };
  return {
    ...size,
    next: light ? undefined : [look === 'free' ? 'chosen' : 'free', ...parts.slice(1)].join(':'),
    draw(context, pixels) {
      const drawKind = (other: number): void => drawPicture(context, pixels, art, content.kinds[other], 0.83);
      const easel = { context, art, content, detail, drawKind };
      drawPart(context, pixels, `body ${light ? look : 'unlit'}`, body);
      marking.under?.(easel);
      outline(context);
      if (light) fill(context, light, 0.42);
      drawBevel(context);
      if (frame) {
        outline(context, 0, 3.8);
        fill(context, frame, 0.2);
        stroke(context, frame, 1.9);
      }
      context.save();
      context.translate(0, marking.drop ?? 0);
      if (kind?.picture && !marking.drop) drawPart(context, pixels, `kind ${index}`, picture);
      else picture.draw(context, pixels);
      context.restore();
      context.save();
      marking.over?.(easel);
      context.restore();
      if (light) {
        outline(context, 0, 0.9);
        stroke(context, light, 1.8);
      }
      if (light && look === 'blamed') {
        disc(context, 15, -21, 9);
        fill(context, light);
        ink(context, 'M11.5-24.5l7 7m0-7l-7 7', '#fff', 2.4);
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
    // With its blur it would seem so large that the next layer up counted as the same spot.
    body: TILE,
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
      disc(context, 0, 0, 60);
      fill(context, art.token('tile-chosen'), 0.2);
      stroke(context, art.token('tile-chosen'), 3);
    },
  }),
};

const emblem = (art: Art, picture: string | undefined, size = 40): Face => ({
  width: size,
  height: size,
  draw(context) {
    if (picture) return fitPicture(context, art.picture(picture), 0, 0, size * 0.95);
    sparkle(context, size * 0.45);
    fill(context, art.token('tile-chosen'));
  },
});

const payment = (art: Art, picture: string | undefined, amount: string): Face => ({
  width: 96,
  height: 32,
  draw(context) {
    const shift = 5 * amount.length;
    numeral(context, `+${amount}`, picture ? 12 : 0, 20, art.token('font'));
    if (picture) fitPicture(context, art.picture(picture), -8 - shift, 0, 24);
  },
});

const shard = (art: Art, mark: string): Face => ({
  width: 16,
  height: 16,
  draw: (context) => ink(context, 'M-6-2L0-6L6-1L3 6L-4 4z', art.token(`tile-${mark}`)),
});

export function faceFor(content: Content, name: string, art: Art): Face {
  const parts = name.split(':');
  const [sort, id, amount] = parts;
  if (id === undefined) return EFFECTS[name](art);
  if (sort === 'boon') return emblem(art, content.boons.find((boon) => boon.id === id)?.picture, Number(amount ?? 40));
  if (sort === 'currency') return emblem(art, own(content.currencies, id)?.picture);
  if (sort === 'pay') return payment(art, own(content.currencies, id)?.picture, amount);
  return sort === 'shard' ? shard(art, id) : tile(content, art, parts);
}

const PREVIEW: Size = { width: 150, height: 150 };

/** A layout in small, with blank tiles that grow lighter towards the top. */
export const previewOf = (places: readonly Coordinates[], art: Art): Face => ({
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
