// The stock and waste as one row of cards, the talon, and which of them dealing alone can bring to the top of the waste.
import { type Game, UNLIMITED } from '../game.ts';
import type { Seen } from '../position.ts';

/** The waste from the bottom up, and then the stock in the order that it deals. Redeals never change this order. */
export const talonOf = ({ piles }: Seen): number[] => piles.waste.concat(piles.stock.slice().reverse());

/** Added to a place in the talon that can be reached only by turning the waste over. */
export const AFTER_REDEAL = 128;

/**
 * Lists the places that can be reached, among `length` cards of which `dealt` are in the waste, and gives their number.
 * Dealing changes nothing else, so it need never be a move of its own.
 */
export function listReachable(length: number, dealt: number, draw: number, canRedeal: boolean, places: Uint8Array) {
  let count = 0;
  if (length === 0) return 0;
  for (let shown = dealt > 0 ? dealt : draw; shown < length; shown += draw) places[count++] = shown - 1;
  places[count++] = length - 1;
  const end = dealt % draw === 0 ? dealt : length;
  if (canRedeal) for (let shown = draw; shown < end; shown += draw) places[count++] = shown - 1 + AFTER_REDEAL;
  return count;
}

/** With unlimited redeals, a waste that a fresh pass would come to is as good as an empty one. */
export const plainDealt = (dealt: number, isAllDealt: boolean, { draw, redeals }: Game): number =>
  redeals === UNLIMITED && (dealt % draw === 0 || isAllDealt) ? 0 : dealt;
