// Every face of a card table, by name. A name is a sort of face and its particulars, such as `card QS` or `count 12`.
import { phrase } from '../../core/phrase.ts';
import type { Seat } from '../../core/rules.ts';
import { type Art, drawPart, type Face } from '../faces.ts';
import type { Size } from '../scene.ts';
import { type Shape, type ShapeName, shapeOf } from './blocks.ts';
import { inkOn, outline, type Pen, penFace } from './pen.ts';
import { CARD, type Counter, type FaceStyle, type Pack, type SeatLook } from './spread.ts';

const SEAT_COLOURS = ['#c8503c', '#3a78c2', '#2f8f5b', '#b9801d', '#8a56c2', '#2a8c96'];
const BADGE_COLOUR = '#1d1a24';

function drawPortrait(pen: Pen, look: SeatLook, seat: Seat, x: number, y: number, size: number): void {
  const { colour = SEAT_COLOURS[seat % SEAT_COLOURS.length], picture } = look;
  pen
    .circle(x, y, size / 2)
    .fill(colour)
    .stroke('#fff', size / 28, 0.55);
  if (picture) pen.picture(picture, x, y, size * 0.76);
  else pen.text(`${seat + 1}`, x, y, { size: size * 0.62, colour: inkOn(colour) });
}

function drawBlock(pen: Pen, shape: Shape, look: SeatLook, seat: Seat, isLit: boolean): void {
  const { token, say } = pen.art;
  const { width, height, portrait, label } = shape;
  pen.box(0, 0, width - 2, height - 2, 10).fill(token('card-block'));
  if (isLit) pen.shadowed(token('card-glow'), 7, 0, () => pen.stroke(token('card-glow'), 2));
  else pen.stroke(token('table-ink'), 1, 0.18);
  drawPortrait(pen, look, seat, portrait.x, portrait.y, portrait.scale * 100);
  const align = shape.name === 'badge' ? 'center' : 'left';
  pen.text(say(look.name), label.x, label.y, {
    size: label.size,
    width: label.width,
    colour: token('table-ink'),
    align,
  });
}

function drawSleep(pen: Pen, x: number, y: number, size: number): void {
  for (const [along, half] of [
    [-0.2, 0.17],
    [0.22, 0.24],
  ]) {
    const [cx, cy, reach] = [x + along * size * 1.3, y - along * size * 0.6, half * size];
    pen.line(cx - reach, cy - reach, cx + reach, cy - reach, cx - reach, cy + reach, cx + reach, cy + reach);
    pen.stroke(pen.art.token('focus'), size / 9);
  }
}

function drawIcon(pen: Pen, icon: string, x: number, y: number, size: number): void {
  const red = pen.art.token('card-aim');
  if (icon === 'star') pen.star(x, y + size * 0.04, size * 0.52).fill(pen.art.token('card-glow'));
  else if (icon === 'coin')
    pen
      .circle(x, y, size * 0.4)
      .fill(pen.art.token('card-glow'))
      .circle(x, y, size * 0.24)
      .stroke('#000', 1.2, 0.4);
  else if (icon === 'sleep') drawSleep(pen, x, y, size);
  else if (icon !== 'heart') pen.picture(icon, x, y, size);
  else {
    for (const side of [-1, 1]) pen.circle(x + side * size * 0.2, y - size * 0.12, size * 0.25).fill(red);
    pen
      .line(x - size * 0.39, y + size * 0.04, x, y + size * 0.43, x + size * 0.39, y + size * 0.04, x, y - size * 0.1)
      .fill(red);
  }
}

/** A line of counters, which is made smaller if it is too long. */
function drawCounters(pen: Pen, counters: readonly Counter[], room: number, isCentred: boolean): void {
  const textWidth = ({ value }: Counter): number => (value === undefined ? 0 : `${value}`.length * 9 + 5);
  const length = counters.reduce((total, counter) => total + (counter.icon ? 18 : 0) + textWidth(counter), 0);
  const scale = Math.min(1, room / length);
  pen.context.scale(scale, scale);
  let left = -(isCentred ? length : room / scale) / 2;
  for (const counter of counters) {
    const { icon, value, isFaint } = counter;
    if (icon) pen.faded(isFaint ? 0.18 : 1, () => drawIcon(pen, icon, left + 9, 0, 17));
    left += icon ? 18 : 0;
    const lettering = {
      size: 16,
      width: textWidth(counter),
      colour: pen.art.token('table-ink'),
      align: 'left' as const,
    };
    if (value !== undefined) pen.text(`${value}`, left + 1, 0, lettering);
    left += textWidth(counter);
  }
}

function drawMat(pen: Pen): void {
  const trim = pen.art.token('card-trim');
  pen.circle(0, 0, 66).fill('#000', 0.12).stroke(trim, 1.2, 0.3);
  pen.circle(0, 0, 60).stroke(trim, 0.6, 0.3);
  pen.star(0, 0, 58, 8, 0.54).stroke(trim, 0.7, 0.22);
  pen.star(0, 0, 18, 4, 0.3).fill(trim, 0.2);
}

function drawSign(pen: Pen, { icon, value }: Counter, isGood: boolean): void {
  const colour = pen.art.token(isGood ? 'good' : 'alert');
  if (value === undefined) pen.circle(0, 0, 27).fill(BADGE_COLOUR).stroke('#fff', 2);
  else {
    pen.shadowed('#000', 5, 2, () => pen.box(0, 0, 76, 38, 19).fill(colour)).stroke('#fff', 2);
    pen.text(`${value}`, icon ? -13 : 0, 0, { size: 26, width: icon ? 36 : 62, colour: '#fff' });
  }
  if (icon) drawIcon(pen, icon, value === undefined ? 0 : 18, 0, value === undefined ? 34 : 25);
}

function drawBadge(pen: Pen, text: string, colour: string, width: number, height: number, radius: number): void {
  pen
    .box(0, 0, width, height, radius)
    .fill(colour)
    .stroke(pen.art.token('card-trim'), 1)
    .text(text, 0, 0, { size: 14, width: width - 3, colour: inkOn(colour) });
}

export const drawSpace = (pen: Pen): Pen =>
  outline(pen, 3).fill('#000', 0.14).stroke(pen.art.token('table-ink'), 2, 0.25);

/** It lies below the corner, where both a fan and a hand that runs off the screen show it. */
function drawNew(pen: Pen): void {
  pen.circle(-37, 2, 11).fill(pen.art.token('card-blue')).stroke('#fff', 1.5);
  pen.star(-37, 2.5, 8).fill(pen.art.token('card-glow'));
}

/** Two faces as one, with the body of the card. */
const layered = (card: Face, under: Face, over: Face): Face => ({
  ...card,
  width: Math.max(under.width, over.width),
  height: Math.max(under.height, over.height),
  draw(context, pixels) {
    for (const face of [under, over]) {
      context.save();
      face.draw(context, pixels);
      context.restore();
    }
  },
});

/** A face that is drawn once, however many others it is a part of. */
const shared = (name: string, face: Face): Face => ({
  ...face,
  draw: (context, pixels) => drawPart(context, pixels, name, face),
});

/** A card that glows, is dim, or is marked as new. */
function adorned(name: string, plain: Face, how: string, art: Art): Face {
  const card = shared(name, plain);
  const glow = art.token('card-glow');
  const drawn = (draw: (pen: Pen) => unknown): Face => penFace(art, CARD, draw);
  const halo = (pen: Pen) => pen.shadowed(glow, 6, 0, () => outline(pen, -2).fill(glow));
  if (how === 'lit') return layered(card, shared(`halo ${card.detail}`, penFace(art, CARD, halo, card.detail)), card);
  return layered(card, card, drawn(how === 'new' ? drawNew : (pen) => outline(pen).fill('#000', 0.24)));
}

const square = (side: number): Size => ({ width: side, height: side });

/** Nothing, if the name is not one of the table's. */
export function tableFace(pack: Pack, lookOf: (seat: Seat) => SeatLook, name: string, art: Art): Face | undefined {
  const [sort, first, ...rest] = name.split(' ');
  const detail = name.slice(sort.length + 1);
  const glow = art.token('card-glow');
  const guide = first === 'aim' ? art.token('card-aim') : glow;
  const drawn = (size: Size, draw: (pen: Pen) => unknown, kept?: number): Face => penFace(art, size, draw, kept);
  switch (sort) {
    case 'card':
    case 'bold':
    case 'mini':
      return pack.front(detail, art, sort as FaceStyle);
    case 'lit':
    case 'dim':
    case 'new':
      return adorned(detail, tableFace(pack, lookOf, detail, art) as Face, sort, art);
    case 'back':
      return pack.back(detail, art);
    case 'space':
      return detail && pack.space ? pack.space(detail, art) : drawn(CARD, drawSpace);
    case 'block': {
      const [kind, width, slots, seat, isLit, isYou]: [ShapeName, number, number, Seat, boolean, boolean] =
        JSON.parse(detail);
      const shape = shapeOf(kind, width, slots);
      const look = isYou ? { ...lookOf(seat), name: phrase('cards.yourself') } : lookOf(seat);
      return drawn(shape, (pen) => drawBlock(pen, shape, look, seat, isLit), 1.35);
    }
    case 'counters': {
      const [counters, width, isCentred]: [Counter[], number, boolean] = JSON.parse(detail);
      return drawn({ width, height: 20 }, (pen) => drawCounters(pen, counters, width, isCentred), 1.35);
    }
    case 'sign':
      return drawn(square(70), (pen) => drawSign(pen, ...(JSON.parse(detail) as [Counter, boolean])));
    case 'portrait':
      return drawn(square(100), (pen) => drawPortrait(pen, lookOf(Number(first)), Number(first), 0, 0, 100));
    case 'mat':
      return drawn(square(130), drawMat, 1.3);
    case 'veil': {
      const [width, height] = [Number(first) + 8, Number(rest[0]) + 8];
      return drawn(
        { width, height },
        (pen) => pen.box(0, 0, width, height, 14).fill(art.token('table'), 0.7).fill('#000', 0.45),
        0.5,
      );
    }
    case 'hand':
      return drawn(square(22), (pen) => drawBadge(pen, first, BADGE_COLOUR, 18, 22, 3), 1.35);
    case 'count':
      return drawn(square(22), (pen) => drawBadge(pen, detail, BADGE_COLOUR, 25, 17, 8.5), 1.5);
    case 'spark':
      return drawn(square(20), (pen) => pen.shadowed(glow, 5, 0, () => pen.star(0, 0, 12, 4, 0.32).fill(glow)));
    case 'dot':
      return drawn(square(4), (pen) => pen.shadowed('#000', 3, 1, () => pen.circle(0, 0, 4.5).fill(guide)));
    case 'arrow':
      return drawn(square(18), (pen) =>
        pen.shadowed('#000', 3, 1, () => pen.line(0, -11, 11, 9, 0, 4, -11, 9).fill(guide)),
      );
    case 'cross':
      return drawn(square(50), (pen) =>
        pen.line(-20, -20, 20, 20, 0, 0, 20, -20, -20, 20).stroke('#fff', 17).stroke(art.token('alert'), 11),
      );
    case 'thinking':
      return drawn(square(14), (pen) => {
        pen.box(0, 0, 26, 13, 6.5).fill(art.token('card-paper'));
        for (const x of [-6, 0, 6]) pen.circle(x, 0, 1.8).fill(art.token('card-ink'));
      });
    case 'ring': {
      const [width, height] = rest.map((side) => Number(side) + 4);
      return drawn({ width, height }, (pen) =>
        pen
          .box(0, 0, width, height, 11)
          .fill(guide, 0.12)
          .shadowed(guide, 6, 0, () => pen.stroke(guide, height > CARD.height ? 5 : 3)),
      );
    }
    default:
      return undefined;
  }
}
