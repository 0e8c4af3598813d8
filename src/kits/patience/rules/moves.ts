// Which moves are legal, and why the others are not.
import { rankOf, suitOf } from './cards.ts';
import { isClearing, suitsFit } from './game.ts';
import { countIn, heightOf, kindOf, numberOf, pilesOf, type Seen, suitOfFoundation, topOf } from './position.ts';

/** The top `count` cards of one pile go to another. In a game of pairs, `to` holds the card's partner. */
export interface Transfer {
  readonly type: 'move';
  readonly from: string;
  readonly to: string;
  readonly count: number;
}

/** `draw` deals from the stock, or turns the waste over if the stock is empty. */
export type CardMove = Transfer | { readonly type: 'draw' };

export const DRAW: CardMove = { type: 'draw' };
export const transfer = (from: string, to: string, count = 1): Transfer => ({ type: 'move', from, to, count });

export const buildsOn = (position: Seen, upper: number, lower: number): boolean =>
  heightOf(position, upper) + 1 === heightOf(position, lower) &&
  suitsFit(position.game.build, suitOf(position.faces[upper]), suitOf(position.faces[lower]));

export const followsSuit = (position: Seen, upper: number, lower: number): boolean =>
  heightOf(position, upper) + 1 === heightOf(position, lower) &&
  suitOf(position.faces[upper]) === suitOf(position.faces[lower]);

/** Whether a pile is a spot in a shape that another card overlaps. */
export function isCovered({ game, piles }: Seen, pile: string): boolean {
  if (game.spots.length === 0 || kindOf(pile) !== 'tableau') return false;
  const { tableau } = pilesOf(game);
  return game.spots[numberOf(pile)].coveredBy.some((spot) => piles[tableau[spot]].length > 0);
}

function holdsTogether(position: Seen, upper: number, lower: number): boolean {
  const { runs } = position.game;
  if (runs === 'none' || position.down[lower]) return false;
  return runs === 'any' || (runs === 'suit' ? followsSuit : buildsOn)(position, upper, lower);
}

/** How many cards can be picked up from a pile together. */
export function countLiftable(position: Seen, pile: string): number {
  const cards = position.piles[pile];
  const kind = kindOf(pile);
  if (cards.length === 0 || kind === 'stock' || isCovered(position, pile)) return 0;
  if (kind !== 'tableau') return kind === 'foundation' && !position.game.takeBack ? 0 : 1;
  let first = cards.length - 1;
  while (first > 0 && holdsTogether(position, cards[first], cards[first - 1])) first--;
  return cards.length - first;
}

/** The longest run that could be carried to a pile one card at a time, through free cells and spaces. */
function roomFor(position: Seen, to: string): number {
  const { game, piles } = position;
  const { cell, tableau } = pilesOf(game);
  const spaces = game.spaces === 'any' ? tableau.filter((name) => name !== to && piles[name].length === 0).length : 0;
  return (cell.length - countIn(position, cell) + 1) << spaces;
}

function tableauRefusal(position: Seen, card: number, { to, count }: Transfer): string | undefined {
  const { game } = position;
  const top = topOf(position.piles[to]);
  if (top !== undefined && !buildsOn(position, card, top)) return `patience.refused.build.${game.build}`;
  if (top === undefined && game.spaces === 'none') return 'patience.refused.space.none';
  if (top === undefined && game.spaces === 'king' && heightOf(position, card) !== game.ranks - 1)
    return 'patience.refused.space.king';
  return game.runs === 'cells' && count > 1 && count > roomFor(position, to) ? 'patience.refused.room' : undefined;
}

function foundationRefusal(position: Seen, card: number, to: string): string | undefined {
  const { game, faces, piles } = position;
  if (game.win === 'suits') return 'patience.refused.suits';
  const fits = suitOf(faces[card]) === suitOfFoundation(game, to) && heightOf(position, card) === piles[to].length;
  return fits ? undefined : 'patience.refused.foundation';
}

export function areNeighbours({ ranks, wraps }: Seen['game'], one: number, other: number): boolean {
  const gap = Math.abs(one - other);
  return gap === 1 || (wraps && gap === ranks - 1);
}

function clearingRefusal(position: Seen, card: number, to: string): string | undefined {
  const { game, faces, piles } = position;
  const rank = rankOf(faces[card]);
  const top = topOf(piles[to]);
  const isHome = kindOf(to) === 'foundation';
  if (game.win === 'hole')
    return isHome && areNeighbours(game, rank, rankOf(faces[top as number])) ? undefined : 'patience.refused.hole';
  if (!isHome && countLiftable(position, to) === 0) return 'patience.refused.covered';
  const partner = isHome ? 0 : rankOf(faces[top as number]) + 1;
  return rank + 1 + partner === game.total ? undefined : 'patience.refused.pair';
}

/** For cards that can be picked up. */
function landingRefusal(position: Seen, move: Transfer): string | undefined {
  const { from, to, count } = move;
  const cards = position.piles[from];
  const card = cards[cards.length - count];
  if (from === to) return 'refused.illegal';
  if (isClearing(position.game)) return clearingRefusal(position, card, to);
  const kind = kindOf(to);
  if (kind === 'tableau') return tableauRefusal(position, card, move);
  if (kindOf(from) === 'foundation' || (kind !== 'foundation' && kind !== 'cell')) return 'refused.illegal';
  if (count > 1) return 'patience.refused.one';
  if (kind === 'foundation') return foundationRefusal(position, card, to);
  return position.piles[to].length > 0 ? 'patience.refused.cell' : undefined;
}

function drawRefusal({ game, piles, redeals }: Seen): string | undefined {
  if (piles.stock.length === 0) return piles.waste.length > 0 && redeals !== 0 ? undefined : 'patience.refused.stock';
  const isBarred = game.needsFullPiles && pilesOf(game).tableau.some((name) => piles[name].length === 0);
  return isBarred ? 'patience.refused.fill' : undefined;
}

/** The key of the line that says why a move is illegal. */
export function refusalOf(position: Seen, move: CardMove): string | undefined {
  if (move.type === 'draw') return drawRefusal(position);
  const { all } = pilesOf(position.game);
  if (!all.includes(move.from) || !all.includes(move.to) || !Number.isInteger(move.count) || move.count < 1)
    return 'refused.illegal';
  return move.count > countLiftable(position, move.from) ? 'patience.refused.covered' : landingRefusal(position, move);
}

/** Every legal move of the top `count` cards of a pile, which can be picked up. */
export const transfersOf = (position: Seen, from: string, count: number): Transfer[] =>
  pilesOf(position.game)
    .all.map((to) => transfer(from, to, count))
    .filter((move) => !landingRefusal(position, move));

export function legalMoves(position: Seen): CardMove[] {
  const moves: CardMove[] = [];
  for (const from of pilesOf(position.game).all)
    for (let count = countLiftable(position, from); count > 0; count--)
      moves.push(...transfersOf(position, from, count));
  if (!drawRefusal(position)) moves.push(DRAW);
  return moves;
}

export function isWon(position: Seen): boolean {
  const { tableau, foundation } = pilesOf(position.game);
  if (isClearing(position.game)) return countIn(position, tableau) === 0;
  return countIn(position, foundation) === position.faces.length;
}
