// Every face of a card game, by name. A name is a sort of face and its particulars, such as `card toad` or `count 12`.
import type { Art, Face } from '../../../stage/faces.ts';
import type { Size } from '../../../stage/scene.ts';
import { drawBack, drawFront, drawMini, outline } from './card-faces.ts';
import type { Game } from './game.ts';
import { blockShape, CARD, COUNTERS, type Shape, stripShape } from './layout.ts';
import { inkOn, Pen } from '../../../stage/cards/pen.ts';

/** Room round a face for its shadow or glow. */
const MARGIN = 10;
/** Up to this many lives are drawn one by one. */
const MOST_PIPS = 5;

function drawPortrait(pen: Pen, game: Game, seat: number, x: number, y: number, size: number): void {
  const { colour, picture } = game.seatLook(seat);
  pen
    .circle(x, y, size / 2)
    .fill(colour)
    .stroke('#fff', size / 28, 0.55);
  if (picture) pen.picture(picture, x, y, size * 0.76);
  else pen.text(`${seat + 1}`, x, y, { size: size * 0.62, colour: inkOn(colour) });
}

function drawBlock(pen: Pen, game: Game, shape: Shape, seat: number, isLit: boolean): void {
  const { art } = pen;
  const { width, height, portrait, nameWidth } = shape;
  pen.box(0, 0, width - 2, height - 2, 10).fill(art.token('card-block'));
  if (isLit) pen.shadowed(art.token('card-glow'), 7, 0, () => pen.stroke(art.token('card-glow'), 2));
  else pen.stroke(art.token('table-ink'), 1, 0.18);
  const size = portrait.scale * 100;
  const isStrip = shape.name === 'strip';
  drawPortrait(pen, game, seat, portrait.x, portrait.y, size);
  const lettering = {
    size: isStrip ? 19 : 14.5,
    width: nameWidth,
    colour: art.token('table-ink'),
    align: 'left' as const,
  };
  pen.text(
    art.say(game.seatName(seat)),
    portrait.x + size / 2 + (isStrip ? 8 : 4),
    portrait.y - (isStrip ? 13 : 0),
    lettering,
  );
}

function drawToken(pen: Pen, game: Game, counter: string, x: number, y: number, size: number): void {
  const { lifePicture } = game.content;
  if (counter === 'points') pen.star(x, y + size * 0.04, size * 0.52).fill(pen.art.token('card-glow'));
  else if (lifePicture) pen.picture(lifePicture, x, y, size);
  else {
    const red = pen.art.token('card-aim');
    for (const side of [-1, 1]) pen.circle(x + side * size * 0.2, y - size * 0.12, size * 0.25).fill(red);
    pen
      .line(x - size * 0.39, y + size * 0.04, x, y + size * 0.43, x + size * 0.39, y + size * 0.04, x, y - size * 0.1)
      .fill(red);
  }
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

/** A row of lives, points and missed turns: centred in a block, and from the left in a strip. */
function drawCounters(pen: Pen, game: Game, [lives, points, skips]: number[], isCentred: boolean): void {
  const { book } = game;
  const parts: Array<[width: number, draw: (x: number) => void]> = [];
  const numbered = (counter: string, text: string): void => {
    const lettering = { size: 16, colour: pen.art.token('table-ink'), align: 'left' as const };
    parts.push([19, (x) => drawToken(pen, game, counter, x, 0, 17)]);
    parts.push([text.length * 7.5 + 4, (x) => pen.text(text, x - text.length * 3.75, 0, lettering)]);
  };
  const hasPoints = book.win.points > 0 || points > 0;
  if (book.lives > (hasPoints ? 0 : MOST_PIPS)) numbered('lives', `${lives}`);
  else {
    for (let life = 0; life < book.lives; life++) {
      parts.push([17, (x) => pen.faded(life < lives ? 1 : 0.18, () => drawToken(pen, game, 'lives', x, 0, 18))]);
    }
  }
  if (hasPoints)
    numbered('points', book.win.points > 0 && book.lives === 0 ? `${points} / ${book.win.points}` : `${points}`);
  if (skips > 0) parts.push([22, (x) => drawSleep(pen, x, 0, 16)]);
  let left = -(isCentred ? parts.reduce((sum, [width]) => sum + width, 0) : COUNTERS.width - 4) / 2;
  for (const [width, draw] of parts) {
    draw(left + width / 2);
    left += width;
  }
}

function drawSpace(pen: Pen, game: Game, slot: string | undefined): void {
  const look = slot === undefined ? undefined : game.content.slots[Number(slot)];
  const ink = pen.art.token('table-ink');
  outline(pen, 3)
    .fill(look?.colour ?? '#000', look ? 0.22 : 0.14)
    .stroke(look?.colour ?? ink, look ? 5 : 2, look ? 0.95 : 0.2);
  if (look?.picture) pen.faded(0.3, () => pen.picture(look.picture, 0, 0, 58));
}

function drawMat(pen: Pen): void {
  const trim = pen.art.token('card-trim');
  pen.circle(0, 0, 66).fill('#000', 0.12).stroke(trim, 1.2, 0.3);
  pen.circle(0, 0, 60).stroke(trim, 0.6, 0.3);
  pen.star(0, 0, 58, 8, 0.54).stroke(trim, 0.7, 0.22);
  pen.star(0, 0, 18, 4, 0.3).fill(trim, 0.2);
}

function drawChange(pen: Pen, game: Game, counter: string, by: number): void {
  const colour = pen.art.token(by > 0 ? 'good' : 'alert');
  pen.shadowed('#000', 5, 2, () => pen.box(0, 0, 76, 38, 19).fill(colour)).stroke('#fff', 2);
  pen.text(`${by > 0 ? '+' : '−'}${Math.abs(by)}`, -13, 0, { size: 26, width: 36, colour: '#fff' });
  drawToken(pen, game, counter, 18, 0, 25);
}

type Drawing = [size: Size, draw: (pen: Pen) => void, detail?: number];

const square = (side: number): Size => ({ width: side, height: side });

function drawingOf(game: Game, art: Art, [sort, first, ...rest]: string[]): Drawing {
  const slots = game.book.slots.length;
  const number = Number(first);
  const glow = art.token('card-glow');
  const guide = first === 'aim' ? art.token('card-aim') : glow;
  const shape = sort === 'strip' || rest[0] === 'strip' ? stripShape(slots) : blockShape(slots);
  const badge = (colour: string, width: number, height: number, radius: number) => (pen: Pen) =>
    pen
      .box(0, 0, width, height, radius)
      .fill(colour)
      .stroke(art.token('card-trim'), 1)
      .text(first, 0, 0, { size: 14, width: width - 3, colour: inkOn(colour) });
  const drawings: Record<string, Drawing> = {
    card: [CARD, (pen) => drawFront(pen, game, first, false), 1.45],
    lit: [CARD, (pen) => drawFront(pen, game, first, true), 1.45],
    mini: [CARD, (pen) => drawMini(pen, game, first), 0.6],
    sample: [CARD, (pen) => drawMini(pen, game, first)],
    back: [CARD, (pen) => drawBack(pen, game.content.decks[number]), 0.8],
    space: [CARD, (pen) => drawSpace(pen, game, first), 0.6],
    mat: [square(130), drawMat, 1.3],
    block: [shape, (pen) => drawBlock(pen, game, shape, number, rest[0] === 'lit'), 1.35],
    portrait: [square(100), (pen) => drawPortrait(pen, game, number, 0, 0, 100)],
    counters: [COUNTERS, (pen) => drawCounters(pen, game, [first, ...rest].map(Number), rest[2] === 'block'), 1.35],
    hand: [square(22), badge(game.content.decks[0].colour, 17, 22, 3), 1.35],
    count: [square(22), badge('#1d1a24', 25, 17, 8.5)],
    change: [square(70), (pen) => drawChange(pen, game, first, Number(rest[0]))],
    asleep: [square(50), (pen) => drawSleep(pen.circle(0, 0, 27).fill('#1d1a24').stroke('#fff', 2), 0, 0, 34)],
    spark: [square(20), (pen) => pen.shadowed(glow, 5, 0, () => pen.star(0, 0, 12, 4, 0.32).fill(glow))],
    dot: [square(4), (pen) => pen.shadowed('#000', 3, 1, () => pen.circle(0, 0, 4.5).fill(guide))],
    arrow: [square(18), (pen) => pen.shadowed('#000', 3, 1, () => pen.line(0, -11, 11, 9, 0, 4, -11, 9).fill(guide))],
    cross: [
      square(50),
      (pen) => pen.line(-20, -20, 20, 20, 0, 0, 20, -20, -20, 20).stroke('#fff', 17).stroke(art.token('alert'), 11),
    ],
    thinking: [
      square(14),
      (pen) => {
        pen.box(0, 0, 26, 13, 6.5).fill(art.token('card-paper'));
        for (const x of [-6, 0, 6]) pen.circle(x, 0, 1.8).fill(art.token('card-ink'));
      },
    ],
    ring: [
      rest[0] === 'card' ? square(150) : shape,
      (pen) => {
        const path = rest[0] === 'card' ? outline(pen, -3) : pen.box(0, 0, shape.width, shape.height, 11);
        path.fill(guide, 0.12).shadowed(guide, 6, 0, () => pen.stroke(guide, rest[0] === 'card' ? 6 : 3));
      },
    ],
  };
  return drawings[sort === 'strip' ? 'block' : sort];
}

export function faceFor(game: Game, name: string, art: Art): Face {
  const [{ width, height }, draw, detail] = drawingOf(game, art, name.split(' '));
  return {
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
    body: { width, height },
    detail,
    draw: (context, pixels) => draw(new Pen(context, art, pixels)),
  };
}
