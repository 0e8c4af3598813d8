// A seat's legal moves, as the card table offers them: cards to play, cards to choose, and buttons.
import { upTo } from '../../../core/numbers.ts';
import type { Offer, Selection } from '../../../player/cards/game.ts';
import { type Move, topPlay } from '../rules/state.ts';
import { CENTRE, DISCARD } from '../rules/zones.ts';
import type { Game } from './game.ts';
import { confirmIn, owedIn } from './prompts.ts';
import type { Seen } from './story.ts';

/** Where a card would end up, if it were played with no aim. */
function destinationOf(game: Game, view: Seen, card: number): number {
  const { what } = view.awaited;
  if (what === 'payment' || what === 'discard') return DISCARD;
  const design = view.piles[game.handOf(view.seat)].cards?.find(({ id }) => id === card)?.design;
  const slots = design && what !== 'pass' ? game.design(design).slots.map((slot) => game.slotsOf(view.seat)[slot]) : [];
  const seats = upTo(view.players.length).map((step) => (view.seat + 1 + step) % view.players.length);
  const next = seats.find((seat) => !view.players[seat].out) ?? view.seat;
  return what === 'pass' ? game.handOf(next) : (slots.find((zone) => view.piles[zone].count === 0) ?? CENTRE);
}

/** Several cards are chosen together, so that the first can be taken back. */
export function selectionIn(view: Seen): Selection<Move> | undefined {
  const type = view.choice ? 'pick' : 'pay';
  const among: number[] = [];
  for (const move of view.moves) if (move.type === type) among.push(move.card);
  const count = Math.min(owedIn(view), among.length);
  if (count < 2) return undefined;
  return { count, among, label: confirmIn(view), moves: (cards) => cards.map(({ id }) => ({ type, card: id })) };
}

export function offersIn(game: Game, view: Seen): Offer<Move>[] {
  const moves = selectionIn(view) ? view.moves.filter((move) => !('card' in move)) : view.moves;
  return moves.map((move): Offer<Move> => {
    if (!('card' in move)) return { move, label: `cards.do.${move.type}` };
    // An answer is aimed for the player.
    const aim = move.type === 'lay' && !topPlay(view) ? move.aim : undefined;
    const to = `${aim ?? destinationOf(game, view, move.card)}`;
    return { move, cards: [move.card], to, isAimed: aim !== undefined, label: confirmIn(view) };
  });
}
