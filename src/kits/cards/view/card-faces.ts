// The fronts and backs of cards, laid out from their content. What names a card is at its top left, which a fan shows.

import { own } from '../../../core/data.ts';
import { phrase, type Wording } from '../../../core/phrase.ts';
import type { PrintedCard } from '../../../player/board.ts';
import { inkOn, outline, type Pen, penFace } from '../../../stage/cards/pen.ts';
import { CARD, type Pack } from '../../../stage/cards/spread.ts';
import type { Art, Face } from '../../../stage/faces.ts';
import { copiesOf, type Design } from '../rules/book.ts';
import { FIRST_DECK } from '../rules/zones.ts';
import type { DeckLook, Look } from './content.ts';
import type { Game } from './game.ts';

const RAYS = 12;
const FROST = '#bfe6ff';
/** Ends the name of a frozen card's face. No id has it. */
export const FROZEN = '*';
/** Begins the name of a face that is just a mark, to be chosen. */
export const MARK = '#';

const designIn = (face: string): string => face.replace(FROZEN, '');

function blank(pen: Pen, colour: string): void {
  pen.shadowed(pen.art.token('card-shadow'), 4, 1.2, () => outline(pen).fill(colour));
  const sheen = pen.context.createLinearGradient(-50, -70, 50, 70);
  sheen.addColorStop(0, 'rgba(255,255,255,0.12)');
  sheen.addColorStop(1, 'rgba(0,0,0,0.22)');
  pen.fill(sheen);
  outline(pen, 0.5).stroke('#fff', 1, 0.35);
}

function wholePicture(pen: Pen, name: string): void {
  const picture = pen.art.picture(name);
  if (picture) outline(pen).inside(() => pen.context.drawImage(picture, -50, -70, CARD.width, CARD.height));
}

/** A pale sunburst in the present path, for a picture to stand on. */
function glory(pen: Pen, y: number): void {
  const paper = pen.art.token('card-paper');
  pen.fill(paper, 0.6).inside(() => {
    for (let ray = 0; ray < RAYS; ray++) {
      const edge = (turn: number) => [
        Math.sin((turn * Math.PI) / RAYS) * 99,
        y + Math.cos((turn * Math.PI) / RAYS) * 99,
      ];
      pen.line(0, y, ...edge(2 * ray), ...edge(2 * ray + 1)).fill(paper, 0.3);
    }
    pen.circle(0, y, 27).fill(paper, 0.55);
  });
}

/** A mark's picture, or else the start of its name. */
function drawMark(pen: Pen, game: Game, mark: string, x: number, y: number, size: number): void {
  const { picture } = game.markLook(mark);
  const letters = Array.from(pen.art.say(game.markName(mark)));
  const text = letters.slice(0, size < 30 && letters.length > 2 ? 1 : 8).join('');
  if (picture) pen.picture(picture, x, y, size);
  else
    pen.text(text.toUpperCase(), x, y, {
      size: size * (text.length > 2 ? 0.35 : 0.9),
      width: size,
      colour: pen.art.token('card-ink'),
    });
}

/** Small labels down the left of the picture: its marks, a partner's boost, a pair, and the discards that it costs. */
function drawTerms(pen: Pen, game: Game, design: Design, colour: string): void {
  const { marks, partners, boost = '', pair, cost, price } = design;
  const ink = pen.art.token('card-ink');
  const terms = [partners && `+${boost}`, pair && '×2', cost > 0 && `−${cost}`].filter(Boolean) as string[];
  // A mark that only repeats the card's name, so that two of a kind match, needs no label.
  const name = pen.art.say(game.look(design.id).name).toLowerCase();
  const isNews = (mark: string) =>
    game.markLook(mark).picture ?? pen.art.say(game.markName(mark)).toLowerCase() !== name;
  const shown = marks.filter(isNews).slice(0, 3 - Math.min(terms.length, 2));
  shown.concat(terms).forEach((term, row) => {
    const y = -37 + row * 20;
    pen.box(-36, y, 15, 18, 2.5).fill(pen.art.token('card-paper')).stroke(colour, 1.2);
    if (row < shown.length) drawMark(pen, game, term, -36, y, 13);
    else pen.text(term, -36, y, { size: 11.5, width: 13, colour: ink });
  });
  if (price === undefined) return;
  pen.circle(32, -35, 12).fill(pen.art.token('card-glow')).stroke(ink, 1.2);
  pen.text(`${price}`, 32, -35, { size: 17, width: 18, colour: ink });
}

function drawMarkCard(pen: Pen, game: Game, mark: string): void {
  const colour = game.markLook(mark).colour ?? game.content.decks[0].colour;
  blank(pen, colour);
  pen.circle(0, -14, 34).fill(pen.art.token('card-paper'));
  drawMark(pen, game, mark, 0, -14, 48);
  pen.text(pen.art.say(game.markName(mark)), 0, 44, { size: 20, width: 88, colour: inkOn(colour) });
}

function drawFrost(pen: Pen): void {
  outline(pen).fill(FROST, 0.55);
  pen.circle(-24, -18, 22).fill('#2f6fc0');
  pen.star(-24, -18, 19, 6, 0.25).fill('#fff');
}

/** The slot that a card fills, if it has just one, or else its type. */
function kindOf({ content }: Game, { slots, type }: Design): string {
  return (slots.length === 1 ? content.slots[slots[0]] : content.types.filter(({ id }) => id === type)[0]).name;
}

export function drawFront(pen: Pen, game: Game, id: string): void {
  const { art } = pen;
  const { name, text, picture, face, colour } = game.look(id);
  const design = game.design(id);
  blank(pen, colour);
  if (face) {
    wholePicture(pen, face);
    return;
  }
  const ink = inkOn(colour);
  const foot = text ? 20 : 60;
  const middle = (foot - 49) / 2;
  glory(pen.box(0, middle, 92, foot + 49, 4), middle - 2);
  pen.shadowed('rgba(0,0,0,0.3)', 2, 1, () => pen.picture(picture, 0, middle - 2, text ? 55 : 76));
  if (!picture && design.marks.length > 0)
    drawMark(pen, game, design.marks[design.marks.length - 1], 0, middle - 2, 46);
  pen.text(art.say(name), -44, -59, { size: 14.5, width: 89, colour: ink, align: 'left' });
  drawTerms(pen, game, design, colour);
  if (text) {
    pen.box(0, 44, 92, 44, 4).fill(art.token('card-paper'));
    pen.paragraph(art.say(text), 46, 86, 37, { size: 12, colour: art.token('card-ink') });
  }
  pen
    .box(-22, foot + 0.5, 50, 12, 3)
    .fill(colour)
    .fill('#000', 0.2);
  pen.text(art.say(kindOf(game, design)), -43, foot + 0.3, { size: 10, width: 43, colour: ink, align: 'left' });
}

/** A card in a slot is too small for words, so it is all picture. */
function drawMini(pen: Pen, game: Game, id: string): void {
  const { name, picture, face, colour } = game.look(id);
  blank(pen, colour);
  if (face) {
    wholePicture(pen, face);
    return;
  }
  glory(outline(pen, 8), 0);
  if (picture) pen.picture(picture, 0, 0, 80);
  else pen.paragraph(pen.art.say(name), 0, 80, 110, { size: 30, colour: pen.art.token('card-ink') });
}

export function drawBack(pen: Pen, { colour, picture, back }: DeckLook): void {
  blank(pen, colour);
  if (back) {
    wholePicture(pen, back);
    return;
  }
  const trim = pen.art.token('card-trim');
  outline(pen, 7)
    .stroke(trim, 2)
    .inside(() => {
      for (let x = -196; x <= 196; x += 14) {
        pen.line(x - 50, -70, x + 50, 70).stroke(trim, 0.8, 0.22);
        pen.line(x + 50, -70, x - 50, 70).stroke(trim, 0.8, 0.22);
      }
    });
  pen.circle(0, 0, 31).fill(colour).fill('#000', 0.3).stroke(trim, 2);
  for (const y of [-47, 47]) pen.star(0, y, 9, 4, 0.35).fill(trim);
  if (picture) pen.picture(picture, 0, 0, 44);
  else pen.star(0, 0, 20, 8, 0.5).fill(trim);
}

function drawSlot(pen: Pen, { colour, picture }: Look): void {
  outline(pen, 3).fill(colour, 0.22).stroke(colour, 5, 0.95);
  pen.faded(0.3, () => pen.picture(picture, 0, 0, 58));
}

/** An arrow that runs most of the way round a circle. */
function drawOrder(pen: Pen, isReversed: boolean): void {
  const trim = pen.art.token('card-trim');
  pen.context.scale(isReversed ? -1 : 1, 1);
  pen.context.beginPath();
  pen.context.arc(0, 0, 34, 0, 1.5 * Math.PI);
  pen.stroke(trim, 9).line(0, -52, 26, -34, 0, -16).fill(trim);
}

/** `slot 0` is an empty slot, `mark red` the mark that has been named, and `order 1` or `order -1` the way of play. */
function drawSpace(pen: Pen, game: Game, space: string): void {
  const [sort, which] = space.split(' ');
  if (sort === 'slot') drawSlot(pen, game.content.slots[Number(which)]);
  else if (sort === 'order') drawOrder(pen, which === '-1');
  else {
    pen
      .circle(0, 0, 50)
      .fill(game.markLook(which).colour ?? pen.art.token('card-trim'))
      .stroke('#fff', 4);
    pen.circle(0, 0, 33).fill(pen.art.token('card-paper'));
    drawMark(pen, game, which, 0, 0, 48);
  }
}

function nameOf(game: Game, face: string): Wording {
  if (face.startsWith(MARK)) return game.markName(face.slice(1));
  const { price } = game.design(designIn(face));
  const line = game.cardLine(designIn(face));
  const card = price === undefined ? line : phrase('cards.label.priced', { card: line, count: price });
  return face.endsWith(FROZEN) ? phrase('cards.label.frozen', { card }) : card;
}

/** A back is named by the number of its deck. */
export const packOf = (game: Game): Pack => ({
  isWordy: true,
  front(face, art, style) {
    if (face.startsWith(MARK)) return penFace(art, CARD, (pen) => drawMarkCard(pen, game, face.slice(1)));
    const draw = (pen: Pen): void => {
      (style === 'mini' ? drawMini : drawFront)(pen, game, designIn(face));
      if (face.endsWith(FROZEN)) drawFrost(pen);
    };
    return penFace(art, CARD, draw, style === 'mini' ? 0.6 : 1.45);
  },
  back: (deck, art) => penFace(art, CARD, (pen) => drawBack(pen, game.content.decks[Number(deck)]), 0.8),
  space: (space, art) => penFace(art, CARD, (pen) => drawSpace(pen, game, space), 0.6),
  name: (face) => nameOf(game, face),
  order: (face) => (face.startsWith(MARK) ? 0 : game.rank(designIn(face))),
  backOf: (face) => (face.startsWith(MARK) ? '0' : `${game.deckCalled(game.design(designIn(face)).deck) - FIRST_DECK}`),
});

/** Enough of each card for the most players, under any variant. */
export function printedOf(game: Game): PrintedCard[] {
  const { book, players } = game.content;
  return book.designs.map((design) => {
    const counts = (book.variants ?? []).map(({ copies }) => own(copies, design.id) ?? 0);
    const copies = copiesOf({ ...design, copies: Math.max(design.copies, ...counts) }, players.most);
    return { front: `card ${design.id}`, back: `back ${packOf(game).backOf?.(design.id)}`, copies };
  });
}

/** `sample toad` is a card's picture alone, at full detail, for How to play. */
export function sampleFace(game: Game, name: string, art: Art): Face | undefined {
  const [sort, id] = name.split(' ');
  return sort === 'sample' ? penFace(art, CARD, (pen) => drawMini(pen, game, id)) : undefined;
}
