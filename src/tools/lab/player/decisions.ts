// Reads a log as the decisions that its player made, and the time that they took.

import { sameData } from '../../../core/data.ts';
import { type AnyRules, AUTHORITY, type Seat } from '../../../core/rules.ts';
import type { AnyTable } from '../../../core/table.ts';
import { tabletopFor } from '../../../player/progress.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import type { Move, Seen } from '../../../systems/journey/rules/state.ts';
import { JOURNEY } from '../../../systems/journey/view/mode-id.ts';
import type { Stand } from '../playing/stand.ts';
import { Shares } from '../playing/tally.ts';
import { type LoggedGame, Unsound, walk } from '../replay.ts';
import { type Features, isChore, Outlook, waysOn } from './features.ts';
import { paceKindOf } from './player.ts';

export interface Decision {
  readonly features: readonly Features[];
  /** Indexes of moves. */
  readonly chosen: number;
  readonly foreseen: readonly number[];
}

export interface Decisions {
  readonly board: Decision[];
  readonly journey: Decision[];
  /** By kind of step: the milliseconds spent, and the moves that they came to. */
  readonly pace: Map<string, [ms: number, moves: number]>;
  readonly fault?: string;
}

/** A longer pause is a break, and counts for only this much. */
const LONGEST_PAUSE_MS = 120_000;

function onBoard(tabletop: AnyTabletop, rules: AnyRules, state: unknown, seat: Seat, move: unknown): Decision[] {
  const moves = rules.moves(state, seat);
  const chosen = moves.findIndex((legal) => sameData(legal, move));
  if (moves.length < 2 || chosen < 0) return [];
  const outlook = new Outlook(rules, state, moves, seat);
  return [{ features: outlook.features(tabletop), chosen, foreseen: outlook.foreseen() }];
}

function noteOnJourney(tabletop: AnyTabletop, table: AnyTable, move: Move, decisions: Decisions): void {
  const state = table.state as Seen;
  const { match, step } = state;
  if (step.type !== 'board') {
    const { moves, features } = waysOn(table.rules, state, table.moves() as Move[]);
    const chosen = moves.findIndex((way) => sameData(way, move));
    if (moves.length > 1 && chosen >= 0) decisions.journey.push({ features, chosen, foreseen: [] });
  } else if (move.type === 'board' && match && !match.stuck && tabletop.venue) {
    decisions.board.push(...onBoard(tabletop, tabletop.venue.rules, match.board, 0, move.move));
  }
}

export function decisionsIn(stand: Stand, played: LoggedGame): Decisions {
  const { tabletop } = stand;
  const { choice, log, times } = played;
  const isJourney = choice.level === JOURNEY;
  const pace = new Shares();
  const decisions: Decisions = { board: [], journey: [], pace };
  try {
    const bots = tabletopFor(tabletop, choice).bots?.(choice) ?? [];
    walk(stand, played, (table, index) => {
      const entry = log.entries[index];
      const move = 'undo' in entry ? undefined : entry.move;
      // A pretend player neither undoes nor reads banners, so that time is spread over the moves that stand.
      const isMove = entry.seat !== AUTHORITY && !(isJourney && move && isChore(move as Move));
      const ms = Math.min(times[index] ?? 0, LONGEST_PAUSE_MS);
      // A time of 0 is one that is not known.
      if (ms > 0)
        pace.add(isJourney ? paceKindOf(table.state as Seen) : 'board', ms, move === undefined ? -1 : Number(isMove));
      if (move === undefined || !isMove || bots.includes(entry.seat)) return;
      if (isJourney) noteOnJourney(tabletop, table, move as Move, decisions);
      else decisions.board.push(...onBoard(tabletop, table.rules, table.state, entry.seat, move));
    });
    return decisions;
  } catch (thrown) {
    if (!(thrown instanceof Unsound)) throw thrown;
    return { board: [], journey: [], pace: new Map(), fault: thrown.message };
  }
}
