// A board that the game calls lost waits, if a boon in hand or moves from the stall could still save it.
import { Random } from '../../../core/random.ts';
import { copyState, quietTurn } from '../../../core/rules.ts';
import { isCorrected, type Journey, type JourneyVenue } from './context.ts';
import { boonsLeft } from './score-sheet.ts';
import { obstacleTo, stallOnBoard } from './shops.ts';
import type { Move, Seen } from './state.ts';
import { isOwnVerb } from './verbs.ts';

type InPlay = NonNullable<Seen['match']>;

/** The boons that would save a lost board, each with the move that uses it. */
export function rescuesOf({ book }: Journey, venue: JourneyVenue, match: InPlay): Array<{ boon: string; move: Move }> {
  if (!match.sheet)
    return (venue.rescues?.(match.board) ?? []).map(({ boon, move }) => ({ boon, move: { type: 'board', move } }));
  const saving = book.boons.filter(({ id, effects = [] }) => {
    if (boonsLeft(match, id) <= 0) return false;
    const board = copyState(venue.rules, match.board);
    const games = effects.filter((effect) => !isOwnVerb(effect));
    venue.act(board, games, quietTurn(Random.seeded(id), venue.seat));
    return !venue.rules.outcome(board);
  });
  return saving.map(({ id }) => ({ boon: id, move: { type: 'boon', id } }));
}

/** A game with opponents or a clock is simply over. */
export function canBeSaved(journey: Journey, venue: JourneyVenue, match: InPlay): boolean {
  if (!isCorrected(journey) || venue.rules.seats || venue.rules.deadline) return false;
  const sellsMoves = stallOnBoard(journey, match).some(
    (offer) => offer.sells === 'moves' && !obstacleTo(journey, offer),
  );
  return sellsMoves || rescuesOf(journey, venue, match).length > 0;
}
