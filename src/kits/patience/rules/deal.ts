// Numbered deals: a game and a number give the same cards in the same places, for good.
import { rankOf, suitOf } from './cards.ts';
import { type Game, packOf } from './game.ts';
import { settle } from './play.ts';
import { emptyPosition, type Position, pilesOf, suitOfFoundation } from './position.ts';

/** Deals are numbered from 1 to this. */
export const DEALS = 999_999_999;

/** A well-mixed 32 bits from two whole numbers. */
export function mix(one: number, other: number): number {
  let bits = Math.imul(one, 0x9e3779b1) ^ Math.imul(other + 1, 0x7feb352d);
  for (let round = 0; round < 2; round++) {
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) + one;
  }
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The face of each card. Those that must start on a foundation, or in the hole, come first. */
export function facesOf(game: Game, deal: number): number[] {
  const pack = packOf(game);
  const lastAce = pack.length - game.ranks;
  const isFixed = (face: number, index: number) =>
    game.start === 'aces' ? rankOf(face) === 0 : game.win === 'hole' && game.first === 'ace' && index === lastAce;
  const rest = pack.filter((face, index) => !isFixed(face, index));
  for (let last = rest.length - 1; last > 0; last--) {
    const other = mix(deal, last) % (last + 1);
    [rest[last], rest[other]] = [rest[other], rest[last]];
  }
  return pack.filter(isFixed).concat(rest);
}

/** The whole pack, face down in the stock, with card 0 on top. */
export function undealt(game: Game, faces: number[]): Position {
  const position = emptyPosition(game, faces);
  position.piles.stock = faces.map((_, card) => faces.length - 1 - card);
  position.down.fill(true);
  return position;
}

export function dealt(game: Game, deal: number): Position {
  const position = undealt(game, facesOf(game, deal));
  const { piles, faces, down } = position;
  const { tableau, cell, foundation } = pilesOf(game);
  const lay = (pile: string, isDown = false) => {
    const card = piles.stock.pop() as number;
    piles[pile].push(card);
    down[card] = isDown;
  };
  if (game.start === 'aces' || game.win === 'hole') for (const pile of foundation) lay(pile);
  if (game.start === 'card') {
    position.base = rankOf(faces[0]);
    lay(foundation.find((pile) => suitOfFoundation(game, pile) === suitOf(faces[0])) as string);
  }
  const hidesSpots = game.spots.length > 0 && game.faceUp === 1;
  for (let row = 0; row < Math.max(...game.piles); row++)
    game.piles.forEach((cards, pile) => {
      if (row < cards) lay(tableau[pile], hidesSpots || row < cards - game.faceUp);
    });
  for (const pile of cell.slice(0, game.filledCells)) lay(pile);
  for (let card = 0; card < game.reserve; card++) lay('reserve', true);
  settle(position);
  return position;
}
