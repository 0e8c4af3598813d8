// What a journey keeps for a game that has no venue of its own: its count of moves, and its boons.
import { hashText } from '../../../core/data.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { Random } from '../../../core/random.ts';
import { copyState, quietTurn } from '../../../core/rules.ts';
import { byId } from './book.ts';
import type { Walk } from './context.ts';
import type { Match, ScoreSheet, Seen } from './state.ts';
import { isOwnVerb, runOwn } from './verbs.ts';

/** Counts a move of the player's that undo would stop at. Coming back to the opening position starts the count again. */
export function countMove(
  { venue: { rules } }: Walk,
  sheet: ScoreSheet,
  move: unknown,
  before: unknown,
  after: unknown,
): void {
  if (rules.isStep?.(move, before, after) === false) return;
  if (rules.key && sheet.moves === 0) sheet.opening = hashText(rules.key(before));
  sheet.moves = rules.key && hashText(rules.key(after)) === sheet.opening ? 0 : sheet.moves + 1;
}

/** How many of a boon the player has brought to a board, or bought on it. */
export const boonsBrought = ({ modifiers, bought = {} }: NonNullable<Seen['match']>, id: string): number =>
  countOf(modifiers.boons, id) + countOf(bought, id);

export const boonsLeft = (match: NonNullable<Seen['match']>, id: string): number =>
  boonsBrought(match, id) - countOf(match.sheet?.boons ?? {}, id);

/** Whether a boon is held and would do anything, which is found by trying it on a copy of the board. */
export function canUseBoon(
  { book, venue }: Pick<Walk, 'book' | 'venue'>,
  match: NonNullable<Seen['match']>,
  id: string,
): boolean {
  const effects = byId(book.boons, id)?.effects;
  if (!effects || boonsLeft(match, id) <= 0) return false;
  if (effects.some(isOwnVerb)) return true;
  return venue.act(copyState(venue.rules, match.board), effects, quietTurn(Random.seeded(id), venue.seat));
}

export function spendBoon(walk: Walk, { board, sheet }: Match<unknown>, id: string): void {
  if (sheet) sheet.boons[id] = countOf(sheet.boons, id) + 1;
  walk.venue.act(board, runOwn(walk, byId(walk.book.boons, id)?.effects ?? [], []), walk.turn);
}
