// How the standard pack looks. Its corners are large enough to read in a hand of 13 on a phone.
import { rankOf, SUITS, suitOf } from '../../core/cards/pack.ts';
import { phrase, type Wording } from '../../core/phrase.ts';
import { drawFigure, isCourt } from './courts.ts';
import { drawSpace } from './furniture.ts';
import { outline, type Pen, penFace } from './pen.ts';
import { CARD, type Pack } from './spread.ts';
import { drawSuit, fillPath, inkOf, isSuit } from './suits.ts';

/** For each rank from 2: the heights of its pairs of pips, and of those down the middle. */
const PIPS: Array<[pairs: number[], singles: number[]]> = [
  [[], [-36, 36]],
  [[], [-38, 0, 38]],
  [[-36, 36], []],
  [[-36, 36], [0]],
  [[-38, 0, 38], []],
  [[-40, 0, 40], [-20]],
  [
    [-40, 0, 40],
    [-20, 20],
  ],
  [[-45, -15, 15, 45], [0]],
  [
    [-45, -15, 15, 45],
    [-30, 30],
  ],
];

function drawPaper(pen: Pen): void {
  const { token } = pen.art;
  pen.shadowed(token('card-shadow'), 3, 0.8, () => outline(pen).fill(token('card-paper')));
  outline(pen, 0.6).stroke(token('card-black'), 1.2, 0.5);
}

/** Draws something, and again upside down. */
function bothWays(pen: Pen, draw: () => void): void {
  for (const turn of [0, Math.PI]) {
    pen.faded(1, () => {
      pen.context.rotate(turn);
      draw();
    });
  }
}

/** Unlike `Pen.text`, a wide rank such as 10 keeps its height. */
function drawRank(pen: Pen, rank: string, suit: string, x: number, base: number, size: number, width: number): void {
  const font = `700 ${size}px ${pen.art.token('card-font')}`;
  Object.assign(pen.context, { font, fillStyle: inkOf(pen, suit), textAlign: 'center', textBaseline: 'alphabetic' });
  pen.context.fillText(Number(rank) ? rank : pen.art.say(`cards.index.${rank}`), x, base, width);
}

function drawMiddle(pen: Pen, rank: string, suit: string): void {
  const { token } = pen.art;
  // The panel sets the pips apart from the signs in the corners, which would otherwise be counted with them.
  const frame = () => pen.box(0, 0, 52, 114, 3);
  if (rank !== 'A') frame().fill(token('card-gold'), 0.16).stroke(token('card-gold'), 0.9);
  if (isCourt(rank)) {
    frame().inside(() => {
      pen.context.scale(0.93, 0.97);
      bothWays(pen, () => drawFigure(pen, rank, suit));
    });
  } else if (rank === 'A') {
    pen.star(0, 0, 31, 16, 0.86).fill(token('card-gold'), 0.22).stroke(token('card-gold'), 0.8);
    drawSuit(pen, suit, 0, 0, 38);
  } else {
    const [pairs, singles] = PIPS[Number(rank) - 2];
    const size = pairs.length > 3 || singles.length + pairs.length > 3 ? 18.5 : 20.5;
    const pip = (x: number, y: number) => drawSuit(pen, suit, x, y, y > 0 ? -size : size);
    for (const y of pairs) for (const x of [-13, 13]) pip(x, y);
    for (const y of singles) pip(0, y);
  }
}

function drawUsual(pen: Pen, rank: string, suit: string): void {
  drawMiddle(pen, rank, suit);
  bothWays(pen, () => {
    drawRank(pen, rank, suit, -37.5, -42, 29, 21);
    drawSuit(pen, suit, -37.5, -27.5, 19);
    // A column shows only the top of a card.
    drawSuit(pen, suit, 38, -55, 15);
  });
}

function drawBold(pen: Pen, rank: string, suit: string): void {
  drawRank(pen, rank, suit, rank === '10' ? -22 : -28, -33, 45, rank === '10' ? 48 : 36);
  drawSuit(pen, suit, 28, -49, 32);
  if (!isCourt(rank)) {
    drawSuit(pen, suit, 0, 22, 70);
    return;
  }
  outline(pen, 3).inside(() => {
    pen.context.translate(0, 67);
    pen.context.scale(1.6, 1.6);
    drawFigure(pen, rank, suit);
  });
}

function drawBack(pen: Pen): void {
  const [colour, paper, gold] = ['card-back', 'card-paper', 'card-gold'].map((name) => pen.art.token(name));
  drawPaper(pen);
  outline(pen, 4)
    .fill(colour)
    .inside(() => {
      for (let y = -72; y <= 72; y += 8) {
        for (let x = y % 16 ? -56 : -48; x <= 56; x += 16) pen.circle(x, y, 11.3).stroke(paper, 0.55, 0.34);
      }
    });
  outline(pen, 8).stroke(gold, 1.2);
  pen.star(0, 0, 31, 16, 0.86).fill(colour).stroke(gold, 1.2);
  pen.circle(0, 0, 22).fill('#000', 0.22).stroke(gold, 0.7);
  pen.star(0, 0, 18, 8, 0.42).fill(gold);
}

/** A suit, `redeal`, or a character or two. */
function drawMark(pen: Pen, mark: string): void {
  const ink = pen.art.token('table-ink');
  drawSpace(pen).faded(0.3, () => {
    if (isSuit(mark)) drawSuit(pen, mark, 0, 0, 48, ink);
    else if (mark === 'redeal') fillPath(pen, 'M27 0A27 27 0 1 1 15-22L21-30L25-5L0-7L9-15A18 18 0 1 0 18 0Z', ink);
    else pen.text(mark, 0, 0, { size: 54, width: 76, colour: ink });
  });
}

function nameOf(face: string): Wording {
  if (!rankOf(face)) return phrase('cards.joker');
  const rank = face.slice(0, -1);
  return phrase('cards.named', {
    rank: Number(rank) || phrase(`cards.rank.${rank}`),
    suit: phrase(`cards.suit.${suitOf(face)}`),
  });
}

export const standardFaces: Pack = {
  front: (face, art, style) =>
    penFace(art, CARD, (pen) => {
      drawPaper(pen);
      (style === 'card' ? drawUsual : drawBold)(pen, face.slice(0, -1), suitOf(face));
    }),
  back: (_, art) => penFace(art, CARD, drawBack),
  space: (mark, art) => penFace(art, CARD, (pen) => drawMark(pen, mark)),
  name: nameOf,
  // Aces are high, and jokers come first.
  order: (face) => (SUITS.indexOf(suitOf(face)) + 1) * 14 + ((rankOf(face) + 11) % 13),
};
