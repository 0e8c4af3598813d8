// Plays a legal move, and whatever follows from it with no choice: cards turn up, spaces fill and whole suits leave.
import { suitOf } from './cards.ts';
import { UNLIMITED } from './game.ts';
import { type CardMove, followsSuit, isCovered } from './moves.ts';
import { kindOf, type Position, pilesOf, suitOfFoundation, topOf } from './position.ts';

/** Told of each group of cards as it arrives in a pile. */
export type Watcher = (cards: number[], from: string, to: string) => void;

function turnUp(position: Position, pile: string): void {
  const top = topOf(position.piles[pile]);
  if (top !== undefined && position.down[top] && !isCovered(position, pile)) position.down[top] = false;
}

export function carry(position: Position, from: string, to: string, count: number, watch?: Watcher): void {
  const source = position.piles[from];
  const cards = source.splice(source.length - count, count);
  for (const card of cards) {
    position.piles[to].push(card);
    position.down[card] = to === 'stock';
  }
  if (from !== 'stock') turnUp(position, from);
  watch?.(cards, from, to);
}

/** Cards that go one by one arrive in the opposite order. */
function carryEach(position: Position, from: string, to: string, count: number, watch?: Watcher): void {
  const cards = watch ? position.piles[from].slice(-count).reverse() : [];
  for (let left = count; left > 0; left--) carry(position, from, to, 1);
  watch?.(cards, from, to);
}

export function turnWasteOver(position: Position, watch?: Watcher): void {
  carryEach(position, 'waste', 'stock', position.piles.waste.length, watch);
}

function draw(position: Position, watch?: Watcher): void {
  const { game, piles } = position;
  if (piles.stock.length === 0) {
    turnWasteOver(position, watch);
    if (position.redeals !== UNLIMITED) position.redeals--;
  } else if (game.dealsTo === 'tableau') {
    for (const pile of pilesOf(game).tableau.slice(0, piles.stock.length)) carry(position, 'stock', pile, 1, watch);
  } else {
    const to = game.dealsTo === 'hole' ? 'foundation0' : 'waste';
    carryEach(position, 'stock', to, Math.min(game.draw, piles.stock.length), watch);
  }
}

function endsInWholeSuit(position: Position, cards: readonly number[]): boolean {
  const first = cards.length - position.game.ranks;
  if (first < 0 || position.down[cards[first]]) return false;
  for (let index = cards.length - 1; index > first; index--)
    if (!followsSuit(position, cards[index], cards[index - 1])) return false;
  return true;
}

export function settle(position: Position, watch?: Watcher): void {
  const { game, piles, faces } = position;
  const { tableau, foundation } = pilesOf(game);
  for (const pile of tableau) {
    const cards = piles[pile];
    turnUp(position, pile);
    while (game.win === 'suits' && endsInWholeSuit(position, cards)) {
      const suit = suitOf(faces[cards[cards.length - 1]]);
      const home = foundation.find((name) => piles[name].length === 0 && suitOfFoundation(game, name) === suit);
      carryEach(position, pile, home as string, game.ranks, watch);
    }
    if (game.fillsSpaces && cards.length === 0 && piles.reserve.length > 0) carry(position, 'reserve', pile, 1, watch);
  }
  turnUp(position, 'reserve');
}

export function playMove(position: Position, move: CardMove, watch?: Watcher): void {
  if (move.type === 'draw') draw(position, watch);
  else if (position.game.win === 'pairs' && kindOf(move.to) !== 'foundation') {
    carry(position, move.to, 'foundation0', 1, watch);
    carry(position, move.from, 'foundation0', 1, watch);
  } else carry(position, move.from, move.to, move.count, watch);
  settle(position, watch);
}
