// On a journey the player is always seat 0, whichever seat the game gives to a person. Bots take the rest.
import { countSeats, type Seat, type Turn } from '../../../core/rules.ts';
import type { JourneyVenue } from './context.ts';

/** A journey's seat as the game knows it. It is a swap, so it also leads back. */
export const swapSeat = ({ seat: person = 0 }: Pick<JourneyVenue, 'seat'>, seat: Seat): Seat =>
  seat === 0 ? person : seat === person ? 0 : seat;

export const turnOnBoard = (venue: JourneyVenue, turn: Turn<unknown>): Turn<unknown> =>
  venue.seat
    ? {
        seat: swapSeat(venue, turn.seat),
        random: turn.random,
        listening: turn.listening,
        emit: (...told) => turn.emit(...told),
      }
    : turn;

export const movesOnBoard = (venue: JourneyVenue, board: unknown, seat: Seat): unknown[] =>
  seat < countSeats(venue.rules, board) ? venue.rules.moves(board, swapSeat(venue, seat)) : [];

/** Whether the board waits for a bot or a deadline, and not for the player. */
export function isOthersMove({ rules, seat = 0 }: JourneyVenue, board: unknown): boolean {
  if (!(rules.seats || rules.deadline) || rules.moves(board, seat).length > 0) return false;
  for (let other = countSeats(rules, board) - 1; other >= 0; other--)
    if (rules.moves(board, other).length > 0) return true;
  return rules.deadline?.(board) !== undefined;
}
