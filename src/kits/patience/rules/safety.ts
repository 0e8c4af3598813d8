// When a card can go to its foundation without ever spoiling a win. The solver and the player's board share this rule.
import { suitOf } from './cards.ts';
import { type Game, UNLIMITED } from './game.ts';
import { type Transfer, transfersOf } from './moves.ts';
import { heightOf, kindOf, pilesOf, type Seen, suitOfFoundation, topOf } from './position.ts';

/**
 * For a card that can go up, at `height` above the base. `built` has the number of cards on each suit's shortest
 * foundation, and a full count for a suit that is not in the pack. A card is worth keeping only for another to be built
 * on it, so it is safe once any such card could go up instead.
 */
export function isSafe(game: Game, suit: number, height: number, built: ArrayLike<number>): boolean {
  const twin = built[3 - suit];
  const opposite = Math.min(built[suit ^ 1], built[suit ^ 2]);
  const lowest = Math.min(built[suit], twin, opposite);
  if (lowest >= height) return true;
  // With two of a card, the other one may be the one that needs this place.
  if (game.copies > 1) return false;
  if (game.build === 'suit' || game.build === 'none') return true;
  if (game.build === 'alternate' && !game.takeBack && opposite >= height) return true;
  // A card that moves with anything at all on it cannot go up instead.
  if (game.runs === 'any') return false;
  return game.build === 'alternate' ? opposite >= height - 1 && twin >= height - 2 : lowest >= height - 1;
}

/** Whether every card of the stock and waste can be had at any time, so that taking one puts no other out of reach. */
export const hasOpenStock = (game: Game): boolean =>
  game.dealsTo === 'waste' && game.draw === 1 && game.redeals === UNLIMITED;

/** A move to a foundation that cannot spoil a win, if there is one. */
export function safeMove(position: Seen): Transfer | undefined {
  const { game, piles, faces } = position;
  // A row that is still to be dealt may need any card to land on.
  if (game.win !== 'foundations' || (game.dealsTo === 'tableau' && piles.stock.length > 0)) return undefined;
  const { tableau, cell, foundation } = pilesOf(game);
  const built = [0, 1, 2, 3].map((suit) =>
    Math.min(
      game.ranks,
      ...foundation.map((pile) => (suitOfFoundation(game, pile) === suit ? piles[pile].length : 13)),
    ),
  );
  for (const from of tableau.concat(cell, 'reserve', hasOpenStock(game) ? 'waste' : [])) {
    const card = topOf(piles[from]);
    if (card === undefined || !isSafe(game, suitOf(faces[card]), heightOf(position, card), built)) continue;
    const move = transfersOf(position, from, 1).find(({ to }) => kindOf(to) === 'foundation');
    if (move) return move;
  }
  return undefined;
}
