// The streaks and records that a game with statistics keeps beside its wins and losses.
import { recordOf } from './progress.ts';
import type { LevelRecord } from './saves/profile.ts';
import { isKept, type Playing, tableOf } from './world.ts';

/** The player's moves on the open board, if the game counts them. */
export const movesMade = ({ play }: Pick<Playing, 'play'>): number | undefined =>
  play.tabletop.facts?.(tableOf(play).state).movesMade;

export function withStatistics(state: Playing, record: LevelRecord, isWon: boolean): LevelRecord {
  if (!state.play.tabletop.statistics) return record;
  const streak = isWon ? (record.streak ?? 0) + 1 : 0;
  const moves = isWon ? movesMade(state) : undefined;
  return {
    ...record,
    streak,
    bestStreak: Math.max(streak, record.bestStreak ?? 0),
    ...(moves !== undefined && { fewestMoves: Math.min(moves, record.fewestMoves ?? moves) }),
  };
}

/** A board that is played on and then left for a new deal is a loss, or a streak would mean nothing. */
export function abandon(state: Playing): Playing {
  const { play, profile } = state;
  if (!play.tabletop.statistics || !isKept(play) || play.table.outcome() || !play.table.undo(play.seat).ok)
    return state;
  const old = recordOf(profile, play.choice);
  const record = withStatistics(state, { ...old, losses: old.losses + 1 }, false);
  return { ...state, profile: { ...profile, levels: { ...profile.levels, [play.choice.level]: record } } };
}
